import type { LearnerView } from '@mergerace/shared/classroom/views';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Session } from '../session/session.ts';
import { BetweenRounds } from './class/between-rounds.tsx';
import { useClassSeat } from './class/door.tsx';
import { TerminalRound } from './class/terminal-round.tsx';
import { Lobby, type RoomProps } from './lobby.tsx';
import { Searching } from './online/searching.tsx';
import { Connected, useConnection } from './parts/connected.tsx';
import { Loading } from './parts/page.tsx';
import { loadBoard } from './race/board.ts';
import { Race } from './race/race.tsx';
import { Results } from './review/results.tsx';

export function Room({ code, seatKey }: { code: string; seatKey?: string }): JSX.Element {
  const session = useConnection(() => new Session(readCode(code), seatKey));
  useEffect(loadBoard, []);
  useClassSeat(session);
  const state = session.state.value;
  return (
    <Connected to={session}>
      {state?.seats[session.seat.value] && <Screen session={session} state={state} />}
    </Connected>
  );
}

function Screen({ session, state }: RoomProps): JSX.Element {
  const review = session.review.value;
  const inClass = state.mode === 'class' ? (state as LearnerView) : undefined;
  if (inClass?.tasks) return <TerminalRound session={session} state={inClass} tasks={inClass.tasks} />;
  if (state.phase !== 'lobby') return <Race key={state.round} session={session} state={state} />;
  if (inClass) return <BetweenRounds session={session} state={inClass} />;
  if (review) return <Results session={session} state={state} review={review} />;
  if (state.mode === 'quick') return <Searching session={session} state={state} />;
  if (state.mode !== 'race') return <Loading what="Starting" />;
  return <Lobby session={session} state={state} />;
}
