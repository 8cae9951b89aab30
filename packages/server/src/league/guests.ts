import type { Accuracy } from '@mergerace/shared/match/first-tries';
import type { Profile } from '@mergerace/shared/protocol/league';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { Skill } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { hashOf, randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { eraseDeleted } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import { NEW_SKILL, ratingOf } from './rating.ts';

/** 95 bits, which can still be typed: the key is its own recovery code. */
const KEY_LENGTH = 20;
const PROFILED_RESULTS = 2000;
const LISTED_RACES = 10;

export type Guest = Tables['guests'];

/** A guest's id is the hash of their key, so the database holds nothing that opens a profile. */
export function guestIdOf(key: string): string {
  return hashOf(readCode(key));
}

export async function createGuest(db: Database, now: number): Promise<string> {
  const key = randomCode(KEY_LENGTH);
  const { mu, sigma } = NEW_SKILL;
  await db
    .insertInto('guests')
    .values({ id: guestIdOf(key), nickname: '', mu, sigma, created_at: now })
    .execute();
  return key;
}

export async function guestWith(db: Database, key: string): Promise<Guest> {
  const guest = await db.selectFrom('guests').selectAll().where('id', '=', guestIdOf(key)).executeTakeFirst();
  if (!guest) throw new Refusal('wrong-recovery-code');
  return guest;
}

export async function skillsOf(db: Database, guestIds: string[]): Promise<Record<string, Skill>> {
  const guests = await db
    .selectFrom('guests')
    .select(['id', 'mu', 'sigma'])
    .where('id', 'in', ['', ...guestIds])
    .execute();
  return Object.fromEntries(guests.map(({ id, mu, sigma }) => [id, { mu, sigma }]));
}

export async function renameGuest(db: Database, { id }: Guest, nickname: string): Promise<void> {
  await db.updateTable('guests').set({ nickname }).where('id', '=', id).execute();
}

export async function deleteGuest(db: Database, { id }: Guest): Promise<void> {
  await db.transaction().execute(async (all) => {
    await all.deleteFrom('guests').where('id', '=', id).execute();
    for (const table of ['results', 'met', 'daily_tries'] as const)
      await all.deleteFrom(table).where('guest', '=', id).execute();
  });
  await eraseDeleted(db);
}

export async function profileOf(db: Database, guest: Guest): Promise<Profile> {
  const results = await db
    .selectFrom('results')
    // A match may have been rated since `guest` was read, so the rating is read again with the results.
    .innerJoin('guests', 'guests.id', 'results.guest')
    .selectAll('results')
    .select('mu')
    .where('guest', '=', guest.id)
    .orderBy('at', 'desc')
    .limit(PROFILED_RESULTS)
    .execute();

  const concepts = new Map<string, Accuracy>();
  for (const [concept, right] of results.flatMap(({ tries }): [string, boolean][] => JSON.parse(tries))) {
    const sum = concepts.get(concept) ?? { right: 0, tried: 0 };
    concepts.set(concept, { right: sum.right + Number(right), tried: sum.tried + 1 });
  }
  return {
    nickname: guest.nickname,
    rating: ratingOf(results[0] ?? guest),
    ratings: results
      .flatMap(({ at, rating_before: before, rating_after: after }) =>
        before === null || after === null ? [] : { at, before, after },
      )
      .reverse(),
    concepts: [...concepts]
      .map(([concept, tally]) => ({ concept, ...tally }))
      .sort((a, b) => a.right / a.tried - b.right / b.tried),
    races: results
      .filter(({ mode }) => mode !== 'lesson' && mode !== 'practice')
      .slice(0, LISTED_RACES)
      .map(({ match, at, mode, place, racers, score }) => ({
        replay: match,
        at,
        mode,
        place,
        racers,
        score,
      })),
  };
}
