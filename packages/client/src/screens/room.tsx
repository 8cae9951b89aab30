import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Session } from '../session/session.ts';
import { Lobby } from './lobby.tsx';
import { DeadEnd, Loading } from './parts/page.tsx';
import { loadBoard } from './race/board.ts';
import { Race } from './race/race.tsx';
import { Results } from './review/results.tsx';

const TOAST_MS = 5000;

export function Room({ code }: { code: string }): JSX.Element {
  const session = useMemo(() => new Session(readCode(code)), [code]);
  useEffect(() => {
    loadBoard();
    return () => session.leave();
  }, [session]);

  if (session.failure.value) return <DeadEnd message={session.failure.value} />;
  return (
    <>
      <Screen session={session} />
      <Toast session={session} />
    </>
  );
}

function Screen({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const review = session.review.value;
  if (!state?.seats[session.seat.value]) return <Loading what="Joining the room" />;
  if (state.phase !== 'lobby') return <Race key={state.startsAt} session={session} state={state} />;
  if (review) return <Results session={session} state={state} review={review} />;
  return <Lobby session={session} state={state} />;
}

function Toast({ session }: { session: Session }): JSX.Element {
  const refusal = session.refusal.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      session.refusal.value = null;
    }, TOAST_MS);
    return () => clearTimeout(timer);
  }, [session, refusal]);

  const dropped = session.seat.value && !session.online.value;
  return (
    <div class="toast" role="alert">
      {dropped ? 'Connection lost. Reconnecting… your seat and score are kept.' : refusal?.message}
    </div>
  );
}
