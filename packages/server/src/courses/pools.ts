import { setImmediate } from 'node:timers/promises';
import type { AssignmentRequest } from '@mergerace/shared/course/assignment';
import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import { type Pool, poolFrom, type Samples } from '@mergerace/shared/course/pool';
import { decodeDeal, LOG_FORMAT } from '@mergerace/shared/log/log';
import { Refusal } from '@mergerace/shared/refusal';
import { dealRound } from '../rooms/class/plan.ts';
import type { Services } from '../rooms/services.ts';
import type { Database } from '../store/database.ts';

/** How many deals of a round its pool is gathered from. */
const SAMPLES = 16;

type HomeworkRequest = Extract<AssignmentRequest, { kind: 'homework' }>;

/** `services` are the course's, with its own pack. */
export async function gatherPool(
  services: Services,
  { rounds, ownDeals }: Pick<HomeworkRequest, 'rounds' | 'ownDeals'>,
): Promise<Pool> {
  const limit = COURSE_LIMITS.puzzles;
  if (rounds.reduce((sum, { puzzles, length }) => sum + (puzzles.length || length), 0) > limit)
    throw new Refusal('homework-too-long', { limit });
  const seed = services.newSeed();
  const samples: Samples[] = [];
  for (const [round, plan] of rounds.entries()) {
    if (plan.duel !== undefined) throw new Refusal('duel-as-homework', { round: round + 1 });
    const deals = [];
    while (deals.length < (ownDeals && !plan.puzzles.length ? SAMPLES : 1)) {
      const own: string = `${seed} ${round} ${deals.length}`;
      deals.push(dealRound({ ...services, newSeed: () => own }, plan));
      // Dealing is slow, so running rooms get a turn after each deal.
      await setImmediate();
    }
    if (!deals[0]?.length) throw new Refusal('empty-round', { round: round + 1 });
    samples.push({ deals, concepts: plan.concepts });
  }
  return poolFrom(samples);
}

export async function savePool(db: Database, assignment: string, { puzzles, places }: Pool): Promise<void> {
  const row = { format: LOG_FORMAT, puzzles: JSON.stringify(puzzles), places: JSON.stringify(places) };
  await db
    .insertInto('pools')
    .values({ assignment, ...row })
    .onConflict((conflict) => conflict.column('assignment').doUpdateSet(row))
    .execute();
}

export async function poolOf(db: Database, assignment: string): Promise<Pool> {
  const row = await db
    .selectFrom('pools')
    .selectAll()
    .where('assignment', '=', assignment)
    .executeTakeFirst();
  if (!row) throw new Refusal('no-such-assignment');
  return { puzzles: decodeDeal({ format: row.format, body: row.puzzles }), places: JSON.parse(row.places) };
}
