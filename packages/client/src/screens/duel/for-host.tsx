import '../../styles/duel.css';
import type { DuelDebrief, PairRow } from '@mergerace/shared/duel/overview';
import type { JSX } from 'preact';
import { LOCALE } from '../../i18n/catalog.ts';
import { t as duel } from '../../i18n/duel.ts';
import { t } from '../../i18n/duel-class.ts';
import { Prose } from '../parts/prose.tsx';
import { Causes } from './causes.tsx';
import { Change } from './change.tsx';
import { nameOf, SIDE_LOOKS, standingText } from './players.tsx';

/** Each pair with its phase. They are listed by name, so their order does not lead to a case of the debrief. */
export function PairList({ pairs, rounds }: { pairs: PairRow[]; rounds: number }): JSX.Element {
  if (!pairs.length) return <p class="muted">{t('no-pairs')}</p>;
  const rows = pairs
    .map((pair) => ({ ...pair, players: pair.players[0].level ? [...pair.players].reverse() : pair.players }))
    .sort((a, b) =>
      (a.players[0]?.nickname ?? '').localeCompare(b.players[0]?.nickname ?? '', LOCALE, { numeric: true }),
    );
  return (
    <table class="pairs">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {t('pairs', { count: pairs.length })}
          </th>
          <th scope="col">{t('phase')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ players, phase, round }) => (
          <tr>
            {players.map((player) => (
              <td>
                <bdi>{nameOf(player)}</bdi>{' '}
                <span class={player.standing === 'fixing' ? 'wrong' : 'muted'}>{standingText(player)}</span>{' '}
                {(player.standIn || !player.connected) && (
                  <span class="hint">{duel(player.standIn ? 'stand-in' : 'away')}</span>
                )}
              </td>
            ))}
            <td>
              <span class={`tag ${phase === 'look-back' ? 'good' : ''}`}>
                {t('in-round', { phase: duel(`phase-${phase}`), number: round + 1, count: rounds })}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How one pair's changes met, without names. With `onChoose`, the other pairs can be chosen. */
export function PairDebrief({
  debrief,
  onChoose,
}: {
  debrief: DuelDebrief;
  onChoose?(pair: number): void;
}): JSX.Element {
  const { cases, shown, title } = debrief;
  const count = (outcome: string): number => cases.filter((one) => one.outcome === outcome).length;
  const winning = shown?.sides.find(({ isFirstMerge }) => isFirstMerge)?.merge ?? shown?.clean;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a projector it may scroll, so a keyboard must reach it
    <div class="stack debrief pair-debrief" tabIndex={0}>
      <div>
        <h2>{title}</h2>
        <p class="muted">
          {shown
            ? t('tally', { conflict: count('conflict'), broken: count('broken'), clean: count('clean') })
            : t('no-cases')}
        </p>
      </div>
      {onChoose && (
        <nav class="row cases" aria-label={t('cases')}>
          {cases.map(({ pair, outcome, chunks, failedCommits }, index) => (
            <button
              key={pair}
              type="button"
              class="small"
              aria-pressed={pair === shown?.pair}
              onClick={() => onChoose(pair)}
            >
              {t('case', { number: index + 1, outcome, chunks, failed: failedCommits })}
            </button>
          ))}
        </nav>
      )}
      {shown && (
        <div class="met">
          <section>
            {shown.sides.map((side, index) => (
              <p>
                <b class={SIDE_LOOKS[index]}>{side.branch}</b> {side.title}
              </p>
            ))}
            <Causes round={shown} />
          </section>
          <section>
            <h3>
              {!winning
                ? duel('model-merge')
                : 'passed' in winning
                  ? duel('git-merge', { passed: winning.passed })
                  : t('winning-merge')}
            </h3>
            <Change base={shown.base} text={winning?.text ?? shown.merged} />
            <p class="muted">
              <Prose text={shown.why} />
            </p>
          </section>
        </div>
      )}
    </div>
  );
}
