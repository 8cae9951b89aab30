import { useLayoutEffect } from 'preact/hooks';
import { navigate } from '../../router.ts';
import { forgetSeat, noteRaceSeat, setClassSeat } from '../../session/seats.ts';
import type { Session } from '../../session/session.ts';

/** Keeps what the browser stores about a seat up to date, for the home page and for a tab that is opened later. */
export function useStoredSeat(session: Session): void {
  const { code, key } = session;
  const state = session.state.value;
  const nickname = state?.seats[session.seat.value]?.nickname;
  const hasCompany = state?.mode === 'race' && Object.keys(state.seats).length > 1;
  const isOver = state?.phase === 'lobby' && state.finished > 0 && !hasCompany;
  const isRevoked = session.failure.value?.code === 'seat-gone';
  const hasLeft = session.hasLeft.value;

  useLayoutEffect(() => {
    // A student's code opens their seats, and must not stay behind on a shared computer.
    if (session.place) return;
    if (isRevoked) return forgetSeat(code, key);
    if (hasLeft) {
      noteRaceSeat(code, { key, state: 'gone' });
      return navigate('/', { replace: true });
    }
    if (!state || !nickname) return;
    const { mode, lesson, finished } = state;
    if (mode === 'class') setClassSeat(code, { key, nickname });
    else noteRaceSeat(code, { key, lesson, finished, state: isOver ? 'over' : 'open' });
  }, [nickname, state?.finished, isOver, isRevoked, hasLeft]);
}
