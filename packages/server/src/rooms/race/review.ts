import { reviewFor } from '@mergerace/shared/match/review';
import type { SavedReview } from '@mergerace/shared/protocol/messages';
import { outcomeFor } from '@mergerace/shared/race/views';
import { Refusal } from '@mergerace/shared/refusal';
import { readFinished, withoutDeletedNames } from '../../league/replays.ts';
import { ratingChanges } from '../../league/results.ts';
import { hashOf } from '../../secrets.ts';
import type { Store } from '../../store/store.ts';

/** A racer's review of one of a room's matches. It comes from the log, so it outlasts the seat and the room. */
export async function readReview(
  store: Store,
  code: string,
  key: string,
  round: number,
): Promise<SavedReview> {
  const finished = await readFinished(store, code, (room) => room.round === round);
  if (!finished) throw new Refusal('no-review');
  const { room, match } = finished;
  const seat = room.entrants.find(({ keyHash }) => keyHash === hashOf(key))?.id;
  if (!seat) throw new Refusal('wrong-seat-key');
  return {
    mode: room.mode,
    lesson: room.request.lesson ?? '',
    seat,
    review: reviewFor(match, seat, await withoutDeletedNames(store.db, room), round),
    outcome: outcomeFor(room, (await ratingChanges(store.db, room)).get(seat)),
  };
}
