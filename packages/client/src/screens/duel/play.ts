import type { DuelAction } from '@mergerace/shared/duel/moves';
import type { DuelView } from '@mergerace/shared/duel/view';
import type { DuelMoveMessage } from '@mergerace/shared/protocol/duel-messages';
import { Refusal } from '@mergerace/shared/refusal';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Connection } from '../../session/connection.ts';
import { Recent } from '../../session/storage.ts';

/** A seat in any room that holds duels. */
export type DuelSeat = Connection<{ duel: DuelMoveMessage }> & { key: string };

/** What each phase of a duel is drawn from, and acts through. */
export interface Play {
  seat: DuelSeat;
  view: DuelView;
  /** The move that the server has not answered yet. */
  sent: DuelAction['action'] | undefined;
  act(action: DuelAction): void;
}

const moves = new Recent<DuelMoveMessage>('duel-moves', 10);
const drafts = new Recent<unknown>('duel-drafts', 30);

/** A value that outlives the page. */
function useKept<T>(store: Recent<T>, place: string): [T | undefined, (value: T | undefined) => void] {
  const kept = useMemo(() => ({ value: store.get(place) }), [place]);
  const [, render] = useState({});
  const keep = (value: T | undefined): void => {
    kept.value = value;
    store.set(place, value);
    render({});
  };
  return [kept.value, keep];
}

/** A move is sent again until it is answered, after a reload too. It names its step, so it counts once. */
export function usePlay(seat: DuelSeat, view: DuelView): Play {
  const [kept, keep] = useKept(moves, `${seat.code} ${seat.seat.value}`);
  const move = kept?.match === view.match && kept.step === view.step && !view.over ? kept : undefined;
  const online = seat.online.value;
  const refusal = seat.refusal.value;
  useLayoutEffect(() => {
    if (move && online) seat.send('duel', move);
    seat.screenHasMove.value = Boolean(move);
    return () => {
      seat.screenHasMove.value = false;
    };
  }, [move, online]);
  useEffect(() => {
    if (kept && !move) keep(undefined);
  }, [move]);
  useLayoutEffect(() => {
    if (seat.refusal.peek() instanceof Refusal) keep(undefined);
  }, [refusal]);
  return {
    seat,
    view,
    sent: move?.action,
    act: (action) => move || keep({ ...action, match: view.match, step: view.step }),
  };
}

/** For a duel that is over. */
export function readOnly(seat: DuelSeat, view: DuelView): Play {
  return { seat, view, sent: undefined, act: () => {} };
}

/** The work in this phase that the server does not know of. */
export function useDraft<T>({ seat, view }: Play, fresh: T): [T, (draft: T) => void] {
  const place = `${seat.code} ${seat.seat.value} ${view.match} ${view.round} ${view.phase}`;
  const [draft, keep] = useKept(drafts, place);
  return [(draft as T | undefined) ?? fresh, keep];
}
