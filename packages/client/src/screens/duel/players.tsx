import type { DuelView, Progress } from '@mergerace/shared/duel/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { levelName } from '../parts/words.ts';

export const SIDE_LOOKS = ['local', 'remote'] as const;

export function nameOf({ nickname, level }: Pick<Progress, 'nickname' | 'level'>): string {
  return level ? t('resolver') : nickname || t('gone');
}

export function standingText({ standing, runs, passing, checks }: Progress): string {
  return standing === 'writing' && runs
    ? t('passing', { passing, count: checks })
    : t('standing', { standing: standing.replace('-', '') });
}

/** Both players: their tickets' titles, how far they are, and their scores. */
export function Players({ view }: { view: DuelView }): JSX.Element {
  return (
    <section class="duellists" aria-label={t('players')}>
      {view.players.map((player, side) => (
        <div class={`card duellist ${SIDE_LOOKS[side]}`} data-standing={player.standing}>
          <p class="who">
            <b class={SIDE_LOOKS[side]}>
              <bdi>{side ? nameOf(player) : t('you')}</bdi>
            </b>
            {player.level && <span class="muted">{levelName(player.level)}</span>}
            {side > 0 && (player.standIn || !player.connected) && (
              <span class="hint">{t(player.standIn ? 'stand-in' : 'away')}</span>
            )}
            <span class="title muted">{player.title}</span>
          </p>
          <p class="so-far">
            {!view.merge && (
              <span class="pips" aria-hidden="true">
                {Array.from({ length: player.checks }, (_, index) => (
                  <i class={index < player.passing ? 'on' : ''} />
                ))}
              </span>
            )}
            <span key={player.runs} class="standing" role={side ? 'status' : undefined}>
              {standingText(player)}
            </span>
          </p>
          <b key={player.score} class="score">
            <span class="unseen">{t('score')} </span>
            {player.score}
          </b>
        </div>
      ))}
    </section>
  );
}
