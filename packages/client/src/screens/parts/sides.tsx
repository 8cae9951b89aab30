import { SIDES, type Side, type Versions } from '@mergerace/shared/merge/merge';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { FIGURES } from '../../i18n/figures.ts';
import { Code } from './code.tsx';
import { versionName } from './words.ts';

const { t } = FIGURES;

export function Commits({ puzzle }: { puzzle: PuzzleView }): JSX.Element {
  const messageOf = (side: Side): string =>
    (side === 'remote' && puzzle.commits?.map(({ message }) => message).join(' · ')) || puzzle[side].message;
  return (
    <div>
      <p class="muted">
        <code>{puzzle.path}</code> · <code>{describeStop(puzzle).command}</code>
      </p>
      {SIDES.map((side) => (
        <p>
          <b class={side}>{versionName(side)}</b> <code>{puzzle[side].branch}</code> {messageOf(side)}
        </p>
      ))}
    </div>
  );
}

/** The versions of a chunk, named by their branches. */
export function ChunkSides({
  puzzle,
  versions,
}: {
  puzzle: PuzzleView;
  versions: Partial<Versions>;
}): JSX.Element {
  return (
    <div class="figures sides">
      {(['local', 'base', 'remote'] as const).map((version) => {
        const { branch, message } =
          version === 'base' ? { branch: t('base'), message: t('before-either') } : puzzle[version];
        return (
          versions[version] && (
            <figure class={version}>
              <figcaption>
                <bdi>{branch}</bdi> <span class="muted">{message}</span>
              </figcaption>
              <Code lines={versions[version]} path={puzzle.path} />
            </figure>
          )
        );
      })}
    </div>
  );
}
