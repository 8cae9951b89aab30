import type { DuelView } from '@mergerace/shared/duel/view';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/duel.ts';
import { t as race } from '../../i18n/race.ts';
import { Clock } from '../parts/clock.tsx';
import { Brand } from '../parts/page.tsx';
import { Switches } from '../parts/switches.tsx';
import { useTimeLeft } from '../parts/use-time-left.ts';
import { loadBoard } from '../race/board.ts';
import { useSound } from '../race/sound.ts';
import { Deadline } from './deadline.tsx';
import { LookBack } from './look-back.tsx';
import { Merge } from './merge.tsx';
import { type DuelSeat, type Play, usePlay } from './play.ts';
import { nameOf, Players } from './players.tsx';
import { Push } from './push.tsx';
import { Write } from './write.tsx';

const PHASES = ['write', 'push', 'merge', 'look-back'] as const;

interface Props {
  seat: DuelSeat;
  view: DuelView;
  /** The server cannot store moves. */
  stalled: boolean;
  /** At the end of the top line. */
  exit?: ComponentChildren;
  /** What is offered once the duel is over. */
  onward: ComponentChildren;
  /** Stands under the players. */
  children?: ComponentChildren;
}

/** One player's duel, in a duel room or in a class. */
export function Duel({ seat, view, stalled, exit, onward, children }: Props): JSX.Element {
  const play = usePlay(seat, view);
  const phase = view.phase === 'write' && view.push ? 'push' : view.phase;
  useEffect(loadBoard, []);
  useEffect(() => {
    document.title = common('page-title', { title: view.title });
    scrollTo(0, 0);
  }, [view.title, phase]);

  return (
    <div class="race duel" data-phase={phase} data-round={view.round} aria-busy={Boolean(play.sent)}>
      <header class="top">
        <Brand />
        <span class="muted whereabouts">
          {t('whereabouts', { title: view.title, number: view.round + 1, count: view.rounds })}
        </span>
        <ol class="phases">
          {PHASES.map((other) => (
            <li aria-current={other === phase ? 'step' : undefined}>{t(`phase-${other}`)}</li>
          ))}
        </ol>
        <Switches />
        {view.endsAt > 0 && !view.over && <Clock times={view} room={seat} />}
        {exit}
      </header>
      <main>
        <h1 class="unseen">{t(`phase-${phase}`)}</h1>
        <Players view={view} />
        {children}
        <Phase key={`${view.match} ${view.round}`} play={play} stalled={stalled} onward={onward} />
      </main>
    </div>
  );
}

function Phase({ play, stalled, onward }: { play: Play } & Pick<Props, 'stalled' | 'onward'>): JSX.Element {
  const { seat, view } = play;
  const { push, merge, players } = view;
  const seconds = Math.ceil(useTimeLeft(view.startsAt, () => seat.now()) / 1000);
  useSound(view.step === 0 && !view.over && (seconds ? 'count' : 'go'), seconds);

  if (view.phase === 'look-back') return <LookBack {...play}>{onward}</LookBack>;
  if (stalled || view.pausedAt)
    return (
      <section class="card interlude">
        <h2 aria-live="polite">{race(stalled ? 'stalled' : 'paused')}</h2>
        <p class="muted">{race(stalled ? 'stalled-note' : 'paused-note')}</p>
      </section>
    );
  if (seconds)
    return (
      <section class="card interlude">
        <p class="countdown" role="status">
          <span key={seconds}>{seconds}</span>
        </p>
        <DuelSteps />
      </section>
    );
  if (!push) return <Write {...play} />;
  if (!merge) return <Push {...play} push={push} />;
  const { standing } = players[0];
  if (standing !== 'merged' && standing !== 'gave-up') return <Merge {...play} merge={merge} />;
  return (
    <section class="card interlude">
      <h2 aria-live="polite">
        {t(standing === 'gave-up' ? 'you-gave-up' : 'you-merged', { isFirst: merge.isFirst })}
      </h2>
      <p class="muted">{t('partner-merges', { name: nameOf(players[1]) })}</p>
      <Deadline {...play} />
    </section>
  );
}

export function DuelSteps(): JSX.Element {
  return (
    <ol class="steps">
      <li>{rich('step-write')}</li>
      <li>{rich('step-push')}</li>
      <li>{rich('step-merge')}</li>
    </ol>
  );
}
