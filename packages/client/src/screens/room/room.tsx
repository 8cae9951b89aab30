import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../i18n/room.ts';
import { navigate } from '../../router.ts';
import { holdRaceSeat, lastReviewed, newKey, raceKey, raceSeats, tabKey } from '../../session/seats.ts';
import { type ClassEntry, type RoomProps, Session } from '../../session/session.ts';
import { Connected, useConnection } from '../parts/connected.tsx';
import { Lazy } from '../parts/lazy.tsx';
import { Loading } from '../parts/page.tsx';
import { loadBoard } from '../race/board.ts';
import { Race } from '../race/race.tsx';
import { Results } from '../review/results.tsx';
import { Lobby } from './lobby.tsx';
import { Searching } from './searching.tsx';
import { useStoredSeat } from './use-stored-seat.ts';

interface Address {
  code: string;
  /** Present at the address of a review. */
  round?: number;
}

/** A race room. Opening one of its reviews takes no new seat, and takes none over from another tab. */
export function RaceRoom({ code, round }: Address): JSX.Element {
  const key = useRef<string | undefined>(undefined);
  const isSeated = (): boolean => Boolean(tabKey(code)) && raceSeats.get(code)?.state !== 'gone';
  if (!key.current && (round === undefined || isSeated())) {
    key.current = raceKey(code) ?? newKey();
    holdRaceSeat(code, key.current);
  }
  if (key.current) return <Room code={code} seatKey={key.current} round={round} />;
  return <Results key={round} code={code} round={round as number} />;
}

export function Room({
  code,
  seatKey,
  inClass,
  round,
}: Address & { seatKey: string; inClass?: ClassEntry }): JSX.Element {
  const session = useConnection(() => new Session(code, seatKey, inClass));
  useEffect(loadBoard, []);
  useStoredSeat(session);
  const state = session.state.value;
  const isChanging = useAddress(session, round);
  if (round !== undefined && !inClass && session.failure.value)
    return <Results key={round} code={code} round={round} />;

  const joinAgain = (): void => {
    holdRaceSeat(code, newKey());
    location.reload();
  };
  const otherWayIn = state?.mode === 'race' && (
    <button type="button" onClick={joinAgain}>
      {t('second-seat')}
    </button>
  );
  return (
    <Connected to={session} otherWayIn={otherWayIn}>
      {state?.seats[session.seat.value] && !isChanging && (
        <Screen session={session} state={state} round={round} />
      )}
    </Connected>
  );
}

/**
 * Goes to the review's own address when a match ends, and back to the room's when the next one starts.
 * The review then stays in the browser's history. Gives whether the address is about to change.
 */
function useAddress(session: Session, round: number | undefined): boolean {
  const { code } = session;
  const state = session.state.value;
  const home = session.place?.room ?? `/${state?.mode === 'class' ? 'c' : 'r'}/${code}`;
  const isBetween = state?.phase === 'lobby';
  const wasBetween = useRef(false);
  useLayoutEffect(() => {
    if (round !== undefined && wasBetween.current && !isBetween) navigate(home);
    wasBetween.current = isBetween;
  }, [isBetween]);

  const duel = session.duel.value;
  const review = duel?.over ? duel.match + 1 : session.review.value?.round;
  const due = useMemo(() => {
    if (!isBetween || round !== undefined) return undefined;
    if (state.mode === 'class') return review;
    if (state.mode !== 'race') return state.finished;
    // Only this kind of room has a lobby to go on to.
    return review === lastReviewed(code, session.seat.peek()) ? undefined : review;
  }, [isBetween, round, review, state?.finished]);
  useLayoutEffect(() => {
    if (due) navigate(`${home}/review/${due}`, { replace: true });
  }, [due]);
  return Boolean(due);
}

function Screen({ session, state, round }: RoomProps & { round?: number }): JSX.Element {
  if (state.mode === 'class')
    return (
      <Lazy
        load={() => import('../class/learner-screen.tsx')}
        show={({ LearnerScreen }) => <LearnerScreen session={session} state={state} round={round} />}
      />
    );
  if (round !== undefined)
    return <Results key={round} code={session.code} round={round} room={{ session, state }} />;
  if (state.phase !== 'lobby') return <Race key={state.round} session={session} state={state} />;
  if (state.mode === 'quick') return <Searching session={session} state={state} />;
  if (state.mode !== 'race') return <Loading what={t('starting')} />;
  return <Lobby session={session} state={state} />;
}
