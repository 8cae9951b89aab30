import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoomProps } from '../lobby.tsx';
import { Clock } from '../parts/clock.tsx';
import { Brand } from '../parts/page.tsx';
import { Steps } from '../parts/steps.tsx';
import { Switches } from '../parts/switches.tsx';
import { dateAndTime } from '../parts/words.ts';
import { useKeys } from './keys.ts';
import { PullRequest } from './pull-request.tsx';
import { useSound } from './sound.ts';
import { Track } from './track.tsx';
import { useTimeLeft } from './use-time-left.ts';

const ROOM_NAMES: Record<string, string> = {
  quick: 'quick match',
  daily: 'daily challenge',
  ghost: 'ghost race',
};

export function Race({ session, state }: RoomProps): JSX.Element {
  const me = state.seats[session.seat.value];
  const racing = state.mode !== 'lesson' && state.mode !== 'practice';
  // With nothing to do, the Ctrl keys must still not reach the browser.
  useKeys(() => false);
  useEffect(() => {
    document.title = 'Mergerace';
  }, []);

  return (
    <div class="race">
      <header class="top">
        <Brand />
        <Whereabouts session={session} state={state} />
        <Switches />
        {racing && (
          <span class="streak muted">
            streak <b class={me?.streak ? 'right' : ''}>×{me?.streak}</b>
          </span>
        )}
        {racing && <Clock times={state} room={session} />}
      </header>
      <main>
        <h1 class="unseen">{racing ? 'Race' : 'Practice'}</h1>
        {racing && <Track state={state} me={session.seat.value} />}
        <Stage session={session} state={state} racing={racing} />
      </main>
    </div>
  );
}

function Whereabouts({ session, state }: RoomProps): JSX.Element {
  if (state.mode === 'lesson' || state.mode === 'practice') {
    return (
      <a class="muted whereabouts" href={`/learn/${state.lesson}`}>
        ← back to the {state.lesson ? 'lesson' : 'course'}
      </a>
    );
  }
  if (state.mode !== 'class') {
    return (
      <span class="muted whereabouts">
        <span class="roomy">{ROOM_NAMES[state.mode] ?? 'room'} </span>
        <code>{session.code}</code>
      </span>
    );
  }
  const { round, rounds, deadline } = state as LearnerView;
  return (
    <span class="muted whereabouts">
      round {round} of {rounds.length} · {rounds[round - 1]?.title}
      {deadline && ` · due ${dateAndTime(deadline)}`}
    </span>
  );
}

function Stage({ session, state, racing }: RoomProps & { racing: boolean }): JSX.Element | null {
  const me = state.seats[session.seat.value];
  const view = session.view.value;
  const isTimeUp = useIsPast(state.endsAt, session);
  const inClass = state.mode === 'class';
  // The state changes with every rival's move, and nothing of that shows in the pull request.
  const pullRequest = useMemo(
    () => view && <PullRequest session={session} state={state} view={view} />,
    [view, state.host, state.endsAt],
  );

  if (state.pausedAt)
    return <Interlude title="Paused">The host has stopped the clock. Your place is kept.</Interlude>;
  if (view && view.stage !== 'done') {
    if (!isTimeUp) return pullRequest;
    return <Interlude title="The time is up">Your review opens when the round is over.</Interlude>;
  }
  if (!racing) return null;
  if (!view && (me?.racing || inClass)) return <Countdown session={session} state={state} />;

  const end = state.host === session.seat.value && (
    <button type="button" onClick={() => session.send('end', {})}>
      End the race for everyone
    </button>
  );
  if (!me?.racing)
    return (
      <Interlude title="A race is under way" action={end}>
        You have a seat in the next one.
      </Interlude>
    );
  return (
    <Interlude title={`You finished with ${me.score.toLocaleString('en')} points`} action={end}>
      The review opens when {inClass ? 'the round is over' : 'the others are done'}.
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
        <span key={seconds}>{seconds || 'Go'}</span>
      </p>
      <Steps />
    </section>
  );
}

function Interlude({
  title,
  action,
  children,
}: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card interlude">
      <h2 aria-live="polite">{title}</h2>
      <p class="muted">{children}</p>
      {action}
    </section>
  );
}
