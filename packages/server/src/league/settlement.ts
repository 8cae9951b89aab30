import type { Match } from '@mergerace/shared/match/match';
import { type Standing, standings } from '@mergerace/shared/match/review';
import type { RatingChange } from '@mergerace/shared/protocol/league';
import { isOpen } from '@mergerace/shared/puzzle/puzzle';
import type { Table } from '@mergerace/shared/table/table';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { rated, ratingOf } from './rating.ts';

/**
 * Draws a finished match's consequences: its replay, its guests' results and ratings, its place in the
 * day's challenge. However often it is called, that happens once. Gives the changes of rating, by seat.
 */
export async function settle(db: Database, room: string, table: Table): Promise<Map<string, RatingChange>> {
  const { matchId: id, mode, day = null, entrants } = table;
  await db.transaction().execute(async (all) => {
    const isNew = await all
      .insertInto('matches')
      .values({ id, room, mode, day, ended_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew && entrants.some(({ guest }) => guest)) await recordResults(all, table);
  });
  if (mode !== 'quick') return new Map();

  const results = await db.selectFrom('results').selectAll().where('match', '=', id).execute();
  return new Map(
    results.flatMap(({ racer, rating_before: before, rating_after: after }) =>
      before === null || after === null ? [] : [[racer, { before, after }]],
    ),
  );
}

async function recordResults(
  db: Database,
  { match: played, matchId, mode, day, entrants }: Table,
): Promise<void> {
  const match = played as Match;
  const table = standings(match, entrants);
  // A write that changes nothing locks the rows, so that two matches that end together rate one after the other.
  const guests = await db
    .updateTable('guests')
    .set((row) => ({ mu: row.ref('mu') }))
    .where(
      'id',
      'in',
      entrants.flatMap(({ guest }) => guest ?? []),
    )
    .returningAll()
    .execute();
  const people = guests.map((guest) => ({
    guest,
    standing: table.find(({ id }) =>
      entrants.some((entrant) => entrant.id === id && entrant.guest === guest.id),
    ) as Standing,
  }));
  const skills =
    mode === 'quick' && people.length > 1
      ? rated(
          guests,
          people.map(({ standing }) => standing.place),
        )
      : [];
  const curated = match.deal.filter(({ source, pack }) => source === 'curated' && !pack);

  for (const [index, { guest, standing }] of people.entries()) {
    const skill = skills[index];
    const { id: racer, place, score, timeMs } = standing;
    if (skill)
      await db
        .updateTable('guests')
        .set({ mu: skill.mu, sigma: skill.sigma })
        .where('id', '=', guest.id)
        .execute();
    await db
      .insertInto('results')
      .values({
        ...{
          guest: guest.id,
          match: matchId,
          racer,
          at: Date.now(),
          mode,
          place,
          racers: table.length,
          score,
        },
        deal: hashOf(match.deal.map(({ id }) => id).join()),
        finished: Number(timeMs !== null),
        rating_before: skill ? ratingOf(guest) : null,
        rating_after: skill ? ratingOf(skill) : null,
        tries: JSON.stringify(firstTries(match, racer)),
      })
      .execute();
    if (curated.length)
      await db
        .insertInto('met')
        .values(curated.map(({ id }) => ({ guest: guest.id, puzzle: id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    if (day)
      await db
        .updateTable('daily_tries')
        .set({ match: matchId, score, time_ms: timeMs ?? match.settings.seconds * 1000 })
        .where('day', '=', day)
        .where('guest', '=', guest.id)
        .execute();
  }
}

/** For each concept of each keyed chunk that was tried: whether the first try was right. */
function firstTries({ deal, racers }: Match, racer: string): [concept: string, right: boolean][] {
  return deal.flatMap(({ answers, concepts }, pr) =>
    answers.flatMap((answer, index) => {
      const first = racers[racer]?.plays[pr]?.[index]?.attempts[0];
      return first && !isOpen(answer)
        ? concepts.map((concept): [string, boolean] => [concept, first.report.passed])
        : [];
    }),
  );
}
