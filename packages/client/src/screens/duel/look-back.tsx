import type { DuelView, LookBack as Round } from '@mergerace/shared/duel/view';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/duel.ts';
import { requestFile } from '../../session/api.ts';
import { download } from '../parts/download.ts';
import { Prose } from '../parts/prose.tsx';
import { useAction } from '../parts/use-action.tsx';
import { signed } from '../parts/words.ts';
import { useSound } from '../race/sound.ts';
import { Causes } from './causes.tsx';
import { Deadline } from './deadline.tsx';
import { Graph } from './graph.tsx';
import type { Play } from './play.ts';
import { nameOf, SIDE_LOOKS } from './players.tsx';
import { Work } from './work.tsx';

/** After a round: who won it, what caused its conflicts, and both players' work. `children` say what comes next. */
export function LookBack({ children, ...play }: Play & { children?: ComponentChildren }): JSX.Element {
  const { view, sent, act } = play;
  const [chosen, choose] = useState(view.round);
  const round = view.lookBacks[chosen] as Round;
  const [me, partner] = view.players;
  const names = [t('you'), nameOf(partner)];
  const waits = me.ready || Boolean(sent);
  useSound(me.standing === 'merged' && 'landed', 0);

  return (
    <div class="look-back">
      <section class="card verdict">
        <div>
          <h2 aria-live="polite">{headlineOf(view)}</h2>
          <p class="muted">{summaryOf(view)}</p>
        </div>
        <div class="row">
          {view.over ? (
            children
          ) : (
            <button
              type="button"
              class="primary"
              aria-disabled={waits}
              onClick={() => waits || act({ action: 'ready' })}
            >
              {waits ? t('waiting-for', { name: nameOf(partner) }) : t('next-round')}
            </button>
          )}
          <Download {...play} />
        </div>
        <Deadline {...play} />
      </section>
      {view.lookBacks.length > 1 && (
        <div class="row">
          {view.lookBacks.map((_, index) => (
            <button type="button" class="small" aria-pressed={index === chosen} onClick={() => choose(index)}>
              {t('round', { number: index + 1 })}
            </button>
          ))}
        </div>
      )}
      <div class="halves">
        <section class="card">
          <h3>{t('what-happened')}</h3>
          <Causes round={round} />
          <p class="muted">
            <Prose text={round.why} />
          </p>
        </section>
        <section class="card">
          <h3>{t('commits')}</h3>
          <Graph round={round} names={names} />
          <div class="halves">
            {round.sides.map(({ points }, side) => (
              <dl class="earned">
                <dt>
                  <b class={SIDE_LOOKS[side]}>
                    <bdi>{names[side]}</bdi>
                  </b>
                </dt>
                <dd>
                  <b>{signed(points.reduce((sum, earned) => sum + earned.points, 0))}</b>
                </dd>
                {points.map((earned) => (
                  <>
                    <dt>{t(`for-${earned.for}`)}</dt>
                    <dd>{signed(earned.points)}</dd>
                  </>
                ))}
              </dl>
            ))}
          </div>
        </section>
      </div>
      <Work round={round} name={nameOf(partner)} path={view.path} />
    </div>
  );
}

function headlineOf({ over, players: [me, partner], round, rounds }: DuelView): string {
  if (!over) return t('round-over', { number: round + 1, count: rounds });
  const scores = { name: nameOf(partner), mine: me.score, theirs: partner.score };
  return t(me.score > partner.score ? 'won' : me.score < partner.score ? 'lost' : 'drawn', scores);
}

function summaryOf({ lookBacks, players }: DuelView): string {
  const { sides, clean } = lookBacks.at(-1) as Round;
  const [me, partner] = players;
  const name = nameOf(partner);
  if (clean?.passed) return t('summary-clean');
  const first = sides.findIndex(({ isFirstMerge }) => isFirstMerge);
  const gaveUp =
    partner.standing === 'gave-up' &&
    t(partner.level || partner.standIn ? 'ai-gave-up' : 'gave-up', { name });
  const winner =
    first < 0
      ? t(me.standing === 'gave-up' ? 'summary-unmerged' : 'summary-ended')
      : t('summary-first', { mine: first === 0, name });
  return gaveUp ? `${winner} ${gaveUp}` : winner;
}

function Download({ seat, view }: Play): JSX.Element {
  const { busy, error, run } = useAction();
  const save = async (): Promise<void> => {
    const address = `rooms/${seat.code}/duels/${view.match}/repository.zip`;
    download(`duel-${seat.code}.zip`, await requestFile(address, undefined, { secret: seat.key }));
  };
  return (
    <>
      <button type="button" disabled={busy} onClick={() => run(save)}>
        {t('download')}
      </button>
      {error}
    </>
  );
}
