import { type Class, type ClassEvent, roundAt } from '@mergerace/shared/classroom/class';
import { seatById } from '@mergerace/shared/roster/roster';
import type { Room } from '../kind.ts';

/** Learners enter a round when they are there for it, so a late joiner is no special case. */
export async function enterRound(room: Room<Class, ClassEvent>, racer: string, round: number): Promise<void> {
  const { match, plan, duel } = roundAt(room.state, round);
  if (duel || match?.racers[racer]) return;
  const at = room.services.clock.now();
  const sides = plan.terminal ? 0 : seatById(room.state.roster, racer).number;
  await room.record({ type: 'played', at, round, event: { type: 'enter', at, racer, sides } });
}
