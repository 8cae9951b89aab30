import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RoomProps } from '../lobby.tsx';
import { Brand } from '../parts/page.tsx';
import { Steps } from '../parts/steps.tsx';
import { clockTime } from '../parts/words.ts';
import { useKeys } from './keys.ts';
import { PullRequest } from './pull-request.tsx';
import { Track } from './track.tsx';
import { useTimeLeft } from './use-time-left.ts';

const LOW_TIME_MS = 30_000;

export function Race({ session, state }: RoomProps): JSX.Element {
  const me = state.seats[session.seat.value];
  const view = session.view.value;
  const racing = state.mode === 'race';
  // With nothing to do, the Ctrl keys must still not reach the browser.
  useKeys(() => false);
  useEffect(() => {
    document.title = 'Mergerace';
  }, []);

  return (
    <div class="race">
      <header class="top">
        <Brand />
        {racing ? (
          <span class="muted">
            room <code>{session.code}</code>
          </span>
        ) : (
          <a class="muted" href={`/learn/${state.lesson}`}>
            ← back to the {state.lesson ? 'lesson' : 'course'}
          </a>
        )}
        {racing && (
          <span class="streak muted">
            streak <b class={me?.streak ? 'right' : ''}>×{me?.streak}</b>
          </span>
        )}
        {racing && <Clock session={session} state={state} />}
      </header>
      <main>
        <h1 class="unseen">{racing ? 'Race' : 'Practice'}</h1>
        {racing && <Track state={state} me={session.seat.value} />}
        {view && view.stage !== 'done' ? (
          <PullRequest session={session} state={state} view={view} />
        ) : me?.racing && !view ? (
          racing && <Countdown session={session} state={state} />
        ) : (
          racing && <Waiting session={session} state={state} />
        )}
      </main>
    </div>
  );
}

function Clock({ session, state: { startsAt, endsAt } }: RoomProps): JSX.Element {
  const left = Math.min(
    useTimeLeft(endsAt, () => session.now()),
    endsAt - startsAt,
  );
  if (!endsAt) return <span class="muted">untimed</span>;
  return (
    <span class={`clock ${left < LOW_TIME_MS ? 'wrong' : ''}`} role="timer" aria-label="Time left">
      {clockTime(left)}
    </span>
  );
}

function Countdown({ session, state }: RoomProps): JSX.Element {
  const seconds = Math.ceil(useTimeLeft(state.startsAt, () => session.now()) / 1000);
  return (
    <section class="card interlude">
      <p class="countdown" role="status">
        <span key={seconds}>{seconds || 'Go'}</span>
      </p>
      <Steps />
    </section>
  );
}

function Waiting({ session, state }: RoomProps): JSX.Element {
  const me = state.seats[session.seat.value];
  return (
    <section class="card interlude">
      <h2 aria-live="polite">
        {me?.racing ? `You finished with ${me.score.toLocaleString('en')} points` : 'A race is under way'}
      </h2>
      <p class="muted">
        {me?.racing ? 'The review opens when the others are done.' : 'You have a seat in the next one.'}
      </p>
      {state.host === session.seat.value && (
        <button type="button" onClick={() => session.send('end', {})}>
          End the race for everyone
        </button>
      )}
    </section>
  );
}
