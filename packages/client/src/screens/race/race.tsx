import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { linkTo } from '../../i18n/catalog.ts';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/race.ts';
import type { RoomProps } from '../../session/session.ts';
import { ClassCrumb } from '../class/crumb.tsx';
import { Clock } from '../parts/clock.tsx';
import { Due } from '../parts/due.tsx';
import { EndRaceButton, LeaveButton } from '../parts/exit-buttons.tsx';
import { Brand } from '../parts/page.tsx';
import { Steps } from '../parts/steps.tsx';
import { Switches } from '../parts/switches.tsx';
import { useTimeLeft } from '../parts/use-time-left.ts';
import { useKeys } from './keys.ts';
import { PullRequest } from './pull-request.tsx';
import { useSound } from './sound.ts';
import { Track } from './track.tsx';

export function Race({ session, state }: RoomProps): JSX.Element {
  const me = state.seats[session.seat.value];
  const racing = state.mode !== 'lesson' && state.mode !== 'practice';
  const { deadline } = state as Partial<LearnerView>;
  // With nothing to do, the Ctrl keys must still not reach the browser.
  useKeys(() => false);
  useEffect(() => {
    document.title = common('name');
  }, []);

  return (
    <div class="race">
      <header class="top">
        <Brand />
        <RoomLabel session={session} state={state} />
        <Switches />
        {racing && (
          <span class="streak muted">
            <span class="roomy">{t('streak')}</span> <b class={me?.streak ? 'right' : ''}>×{me?.streak}</b>
          </span>
        )}
        {racing && <Clock times={state} room={session} />}
        <LeaveButton session={session} state={state} look="small leave" />
        <Due deadline={deadline} />
      </header>
      <main>
        <h1 class="unseen">{t(racing ? 'heading-race' : 'heading-study')}</h1>
        {racing && <Track state={state} me={session.seat.value} />}
        <PlayArea session={session} state={state} racing={racing} />
      </main>
    </div>
  );
}

function RoomLabel({ session, state }: RoomProps): JSX.Element {
  if (state.mode === 'lesson' || state.mode === 'practice') {
    return (
      <a class="muted whereabouts" href={`/learn/${state.lesson}`}>
        {t(state.lesson ? 'back-to-lesson' : 'back-to-lessons')}
      </a>
    );
  }
  if (state.mode !== 'class') {
    return (
      <span class="muted whereabouts">
        <span class="roomy">{t('room-kind', { mode: state.mode })} </span>
        <code>{session.code}</code>
      </span>
    );
  }
  const { round, rounds } = state as LearnerView;
  const { title = '', scored = true } = rounds[round - 1] ?? {};
  return (
    <span class="muted whereabouts">
      {session.place && (
        <>
          <ClassCrumb session={session} /> ·{' '}
        </>
      )}
      {t('class-round', { round, count: rounds.length, title, scored })}
    </span>
  );
}

/** The player's pull request, or why there is none just now. */
function PlayArea({ session, state, racing }: RoomProps & { racing: boolean }): JSX.Element | null {
  const me = state.seats[session.seat.value];
  const view = session.view.value;
  const isTimeUp = useIsPast(state.endsAt, session);
  const inClass = state.mode === 'class';
  // The state changes with every rival's move, and nothing of that shows in the pull request.
  const pullRequest = useMemo(
    () => view && <PullRequest session={session} state={state} view={view} />,
    [view, state.host, state.endsAt],
  );

  if (state.stalled) return <Interlude title={t('stalled')} note={t('stalled-note')} />;
  if (state.pausedAt) return <Interlude title={t('paused')} note={t('paused-note')} />;
  if (view && view.stage !== 'done')
    return isTimeUp ? <Interlude title={t('time-up')} note={t('time-up-note')} /> : pullRequest;
  if (!racing) return null;
  if (!view && (me?.racing || inClass)) return <Countdown session={session} state={state} />;

  const finished = t('finished', { score: me?.score ?? 0 });
  if (inClass)
    return (state as LearnerView).rounds[state.round - 1]?.scored ? (
      <Interlude title={finished} note={t('wait-class')} />
    ) : (
      <Interlude title={t('finished-unscored')} note={t('wait-unscored')} />
    );
  const end = <EndRaceButton session={session} state={state} />;
  if (!me?.racing)
    return (
      <Interlude title={t('under-way')} note={t('under-way-note')}>
        {end}
      </Interlude>
    );

  const unfinished = Object.values(state.seats).filter(
    (seat) => seat.racing && !seat.level && seat.landed < state.length,
  );
  const allAway = unfinished.length > 0 && !unfinished.some(({ connected }) => connected);
  return (
    <Interlude title={finished} note={t(allAway ? 'wait-away' : 'wait-others', { timed: state.endsAt > 0 })}>
      <p class="muted">{rich('go-elsewhere', { home: linkTo('/') })}</p>
      {end}
    </Interlude>
  );
}

/** Renders again once, when the time comes. 0 never does. */
function useIsPast(time: number, room: { now(): number }): boolean {
  const [, render] = useState(0);
  const isPast = time > 0 && room.now() >= time;
  useEffect(() => {
    if (!time || isPast) return;
    const timer = setTimeout(() => render(Date.now()), time - room.now() + 5);
    return () => clearTimeout(timer);
  });
  return isPast;
}

function Countdown({ session, state }: RoomProps): JSX.Element {
  const seconds = Math.ceil(useTimeLeft(state.startsAt, () => session.now()) / 1000);
  useSound(seconds ? 'count' : 'go', seconds);
  return (
    <section class="card interlude">
      <p class="countdown" role="status">
        <span key={seconds}>{seconds || t('go')}</span>
      </p>
      <Steps />
    </section>
  );
}

function Interlude({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card interlude">
      <h2 aria-live="polite">{title}</h2>
      <p class="muted">{note}</p>
      {children}
    </section>
  );
}
