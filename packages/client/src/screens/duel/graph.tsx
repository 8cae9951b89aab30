import type { LookBack } from '@mergerace/shared/duel/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { versionName } from '../parts/words.ts';
import { SIDE_LOOKS } from './players.tsx';

const ROWS = [52, 128];
const [BASE_X, CHANGE_X, MERGE_X, MIDDLE] = [40, 210, 390, 90];

/** One round's commits: the base, both changes, and each merge that passed. The one that won is `main`. */
export function Graph({ round: { sides, clean }, names }: { round: LookBack; names: string[] }): JSX.Element {
  const curve = (fromX: number, fromY: number, toX: number, toY: number): string =>
    `M${fromX} ${fromY}C${(fromX + toX) / 2} ${fromY} ${(fromX + toX) / 2} ${toY} ${toX} ${toY}`;
  const merges = clean?.passed
    ? [{ y: MIDDLE, look: 'base', label: t('graph-clean'), isMain: true }]
    : sides.flatMap(({ merge, isFirstMerge }, side) =>
        merge?.verdict.passed
          ? { y: ROWS[side] as number, look: SIDE_LOOKS[side], label: names[side], isMain: isFirstMerge }
          : [],
      );
  const labelY = (y: number): number => (y > MIDDLE ? y + 28 : y - 18);
  return (
    <svg
      class="graph"
      viewBox="0 0 500 180"
      role="img"
      aria-label={t('graph', { local: sides[0].branch, remote: sides[1].branch, merges: merges.length })}
    >
      {sides.map(({ change }, side) => {
        const y = ROWS[side] as number;
        const paths = [
          curve(BASE_X, MIDDLE, CHANGE_X, y),
          ...merges.map((to) => curve(CHANGE_X, y, MERGE_X, to.y)),
        ];
        return change && <path class={SIDE_LOOKS[side]} d={paths.join('')} />;
      })}
      <g class="base">
        <circle cx={BASE_X} cy={MIDDLE} r="9" />
        <text x={BASE_X} y={labelY(MIDDLE)} class="name">
          {versionName('base')}
        </text>
      </g>
      {sides.map(
        ({ change, branch }, side) =>
          change && (
            <g class={SIDE_LOOKS[side]}>
              <circle cx={CHANGE_X} cy={ROWS[side]} r="9" />
              <text x={CHANGE_X} y={labelY(ROWS[side] as number)} class="name">
                {branch}
              </text>
            </g>
          ),
      )}
      {merges.map(({ y, look, label, isMain }) => (
        <g class={look}>
          <circle cx={MERGE_X} cy={y} r="11" />
          <text x={MERGE_X} y={labelY(y)}>
            {label}
          </text>
          {isMain && (
            <text x={MERGE_X + 46} y={y + 4} class="name">
              ← main
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
