import { firstTriesOf } from '@mergerace/shared/match/first-tries';
import { type Standing, standings } from '@mergerace/shared/match/review';
import type { Match } from '@mergerace/shared/match/state';
import type { RaceRoom } from '@mergerace/shared/race/race-room';
import type { RatingChange } from '@mergerace/shared/race/views';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { NEW_SKILL, rated, ratingOf } from './rating.ts';

/** Tells one deal from another. */
export function dealIdOf({ deal }: Pick<Match, 'deal'>): string {
  return hashOf(deal.map(({ id }) => id).join());
}

/** Notes that a match is about to start, so that it gets its result even if nobody comes back after a crash. */
export async function awaitResult(db: Database, room: string, round: number): Promise<void> {
  await db
    .insertInto('awaited_results')
    .values({ room, round })
    .onConflict((conflict) => conflict.column('room').doUpdateSet({ round }))
    .execute();
}

export async function stopAwaiting(db: Database, room: string, round: number): Promise<void> {
  await db.deleteFrom('awaited_results').where('room', '=', room).where('round', '<=', round).execute();
}

/** Records a finished match once, however often it is called: its replay, results, ratings and daily places. */
export async function recordResult({ db, clock }: Store, code: string, room: RaceRoom): Promise<void> {
  const { matchId: id, mode, day = null, entrants } = room;
  await db.transaction().execute(async (all) => {
    const at = clock.now();
    const isNew = await all
      .insertInto('matches')
      .values({ id, room: code, mode, day, ended_at: at })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew && entrants.some(({ guest }) => guest)) await recordGuests(all, room, at);
    await stopAwaiting(all, code, room.round);
  });
}

/** What a recorded match did to ratings, by seat. */
export async function ratingChanges(
  db: Database,
  { mode, matchId }: RaceRoom,
): Promise<Map<string, RatingChange>> {
  if (mode !== 'quick') return new Map();
  const results = await db.selectFrom('results').selectAll().where('match', '=', matchId).execute();
  return new Map(
    results.flatMap(({ racer, rating_before: before, rating_after: after }) =>
      before === null || after === null ? [] : [[racer, { before, after }]],
    ),
  );
}

async function recordGuests(db: Database, room: RaceRoom, at: number): Promise<void> {
  const { matchId, mode, day, entrants } = room;
  const match = room.match as Match;
  const places = standings(match, entrants);
  // A guest who holds two seats counts once, with the better place.
  const guests = [...new Set(entrants.flatMap(({ guest }) => guest ?? []))];
  // A write that changes nothing locks the rows, so that two matches that end together rate one after the other.
  const kept = await db
    .updateTable('guests')
    .set((row) => ({ mu: row.ref('mu') }))
    .where('id', 'in', guests)
    .returningAll()
    .execute();
  const people = guests.map((guest) => {
    const profile = kept.find(({ id }) => id === guest);
    const standing = places.find(({ id }) =>
      entrants.some((entrant) => entrant.id === id && entrant.guest === guest),
    ) as Standing;
    return { standing, profile, skill: profile ?? room.skills?.[guest] ?? NEW_SKILL };
  });
  const isRated = mode === 'quick' && people.length > 1;
  const skills = isRated
    ? rated(
        people.map(({ skill }) => skill),
        people.map(({ standing }) => standing.place),
      )
    : [];
  const curated = match.deal.filter(({ source, pack }) => source === 'curated' && !pack);

  for (const [index, { profile, standing }] of people.entries()) {
    if (!profile) continue;
    const skill = skills[index];
    const { id: racer, place, score, timeMs } = standing;
    const tries = firstTriesOf(match, racer).flatMap(({ concepts, right }) =>
      right === null ? [] : concepts.map((concept) => [concept, right]),
    );
    if (skill)
      await db
        .updateTable('guests')
        .set({ mu: skill.mu, sigma: skill.sigma })
        .where('id', '=', profile.id)
        .execute();
    await db
      .insertInto('results')
      .values({
        guest: profile.id,
        match: matchId,
        racer,
        at,
        mode,
        place,
        racers: places.length,
        score,
        deal: dealIdOf(match),
        finished: Number(timeMs !== null),
        rating_before: skill ? ratingOf(profile) : null,
        rating_after: skill ? ratingOf(skill) : null,
        tries: JSON.stringify(tries),
      })
      .execute();
    if (curated.length)
      await db
        .insertInto('met')
        .values(curated.map(({ id }) => ({ guest: profile.id, puzzle: id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    if (day)
      await db
        .updateTable('daily_tries')
        .set({ match: matchId, score, time_ms: timeMs ?? match.settings.seconds * 1000 })
        .where('day', '=', day)
        .where('guest', '=', profile.id)
        .execute();
  }
}
