import { type Class, type ClassEvent, isRunning, roundAt } from '@mergerace/shared/classroom/class';
import { duelAt } from '@mergerace/shared/classroom/duel-round';
import { roundOf } from '@mergerace/shared/classroom/progress';
import type { Both } from '@mergerace/shared/duel/duel';
import { type Duelled, type NumberedDuel, positionOf } from '@mergerace/shared/duel/duel-match';
import type { Duellist } from '@mergerace/shared/duel/pair';
import { Random } from '@mergerace/shared/random';
import type { Room } from '../kind.ts';

const USUAL_LEVEL = 'mid';

export function runningDuels(state: Class): NumberedDuel[] {
  return state.rounds.flatMap((round, index) => (isRunning(round) && duelAt(state, index)) || []);
}

/** Pairs by chance those who are there for a duel and have no partner. The AI takes the odd one, and all homework. */
export function pairings(room: Room<Class, ClassEvent>): Duelled[] {
  const { state, services } = room;
  const at = services.clock.now();
  return runningDuels(state).flatMap(({ match, number }) => {
    const single = room
      .visitors('player')
      .filter((id) => !positionOf(match, id) && roundOf(state, id) === number);
    if (!single.length) return [];
    const random = new Random(`${services.newSeed()} ${match.pairs.length}`);
    const { plan, isHomework } = roundAt(state, number);
    const waiting = random.shuffled(single);
    const pairs: Both<Duellist>[] = [];
    for (let seat = waiting.pop(); seat; seat = waiting.pop()) {
      const partner = isHomework ? undefined : waiting.pop();
      pairs.push(
        random.twoOf<Duellist>([
          { seat },
          partner ? { seat: partner } : { level: plan.opponent ?? USUAL_LEVEL },
        ]),
      );
    }
    return pairs.map(
      (players): Duelled => ({ type: 'duelled', at, round: number, event: { type: 'paired', players } }),
    );
  });
}
