import type { SavedReview } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/refusal';
import { request, worded } from '../../session/api.ts';
import { raceKey } from '../../session/seats.ts';
import type { Session } from '../../session/session.ts';
import { useFetched } from '../parts/use-fetched.ts';

/** The player's review of one round: the one that the room has just sent, or else the stored one. */
export function useReview(
  code: string,
  round: number,
  session?: Session,
): { saved?: SavedReview; error?: string } {
  const live = session && sentReview(session, round);
  const { value, error } = useFetched(async () => {
    const secret = session?.key ?? raceKey(code);
    if (!secret) throw worded(new Refusal('wrong-seat-key'));
    return live ?? request<SavedReview>(`rooms/${code}/reviews/${round}`, undefined, { secret });
  });
  return { saved: live ?? value, error };
}

function sentReview({ review, state, seat, outcome }: Session, round: number): SavedReview | undefined {
  if (review.value?.round !== round || !state.value) return undefined;
  const { mode, lesson } = state.value;
  return { mode, lesson, seat: seat.value, review: review.value, outcome: outcome.value };
}
