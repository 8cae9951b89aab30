import { BUILT_IN_PACK, DEFAULT_SETTINGS, type Level, type Settings } from '@mergerace/shared/match/settings';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { MODES, QUICK_WAIT_MS } from '@mergerace/shared/race/modes';
import type { LineUp, RaceCreated } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { packIn, sourceOf } from '../packs/library.ts';
import type { Store } from '../store/store.ts';
import type { Guest } from './guests.ts';
import { NEW_SKILL, ratingOf } from './rating.ts';
import { againstGhost, readRecording } from './replays.ts';
import type { LeagueServices } from './services.ts';

export const QUICK_SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  tiers: [2, 3],
  length: 6,
  seconds: 240,
  hints: false,
  ask: false,
};

/** Ratings this far apart may meet. */
export const RATING_WINDOW = 250;
/** One room waits for each band of ratings, so that two who come at the same moment meet. */
const BAND = 100;
/** A room stops taking strangers this long after it opened, so that the last has time to connect. */
const LAST_CALL_MS = QUICK_WAIT_MS - 1000;
const MAX_TRIES = 50;
const GHOSTS_CONSIDERED = 200;

/** Seats a guest with the waiting strangers of the nearest rating, or else in a new room to wait in. */
export async function findQuickMatch(
  store: Store,
  guest: Guest,
  seatIn: (code: string) => Promise<unknown>,
): Promise<string> {
  const { db } = store;
  const rating = ratingOf(guest);
  let spare: string | undefined;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    await db
      .deleteFrom('queue')
      .where('opened_at', '<', store.clock.now() - LAST_CALL_MS)
      .execute();
    const [nearest] = (await db.selectFrom('queue').selectAll().execute())
      .filter((waiting) => Math.abs(waiting.rating - rating) <= RATING_WINDOW)
      .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));

    if (!nearest) {
      const created: RaceCreated = {
        type: 'created',
        at: store.clock.now(),
        mode: 'quick',
        request: {},
        settings: QUICK_SETTINGS,
      };
      spare ??= await store.create('table', created);
      const row = { band: Math.floor(rating / BAND), room: spare, rating, opened_at: created.at };
      if (
        await db
          .insertInto('queue')
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .returning('room')
          .executeTakeFirst()
      )
        spare = undefined;
      continue;
    }
    try {
      await seatIn(nearest.room);
      if (spare) await store.remove(spare);
      return nearest.room;
    } catch (error) {
      if (!(error instanceof Refusal) || !['room-full', 'no-such-room'].includes(error.code)) throw error;
      await db.deleteFrom('queue').where('room', '=', nearest.room).execute();
    }
  }
  throw new Refusal('busy-queue');
}

/** The deal for these guests, and who fills the race: the AI, and for someone alone a ghost of about their rating. */
export async function lineUpQuickMatch(services: LeagueServices, guestIds: string[]): Promise<LineUp> {
  const { db } = services.store;
  const guests = await db
    .selectFrom('guests')
    .select('mu')
    .where('id', 'in', ['', ...guestIds])
    .execute();
  const rating = ratingOf(
    guests.length ? { mu: guests.reduce((sum, { mu }) => sum + mu, 0) / guests.length } : NEW_SKILL,
  );
  const level: Level = rating < 900 ? 'junior' : rating < 1300 ? 'mid' : 'senior';
  const opponents = guestIds.length < MODES.quick.seats ? [level] : [];

  const [alone, ...others] = guestIds;
  const recorded = alone && !others.length && (await ghostNear(services.store, alone, rating));
  if (recorded) return { ...recorded, opponents };

  const met = new Set(
    (
      await db
        .selectFrom('met')
        .select('puzzle')
        .where('guest', 'in', ['', ...guestIds])
        .execute()
    ).map(({ puzzle }) => puzzle),
  );
  const { curated, snippets } = sourceOf(packIn(services.library, BUILT_IN_PACK));
  const source = { curated: curated.filter(({ id }) => !met.has(id)), snippets };
  return { deal: new Dealer(source, services.newSeed()).match(QUICK_SETTINGS), opponents };
}

/** From a recent quick match that was finished by somebody else, on a deal that this guest has not raced. */
async function ghostNear(store: Store, guestId: string, rating: number): Promise<LineUp | undefined> {
  const recent = await store.db
    .selectFrom('results')
    .innerJoin('guests', 'guests.id', 'results.guest')
    .select(['match', 'racer', 'mu', 'deal'])
    .where('mode', '=', 'quick')
    .where('finished', '=', 1)
    .where('deal', 'not in', store.db.selectFrom('results').select('deal').where('guest', '=', guestId))
    .orderBy('at', 'desc')
    .limit(GHOSTS_CONSIDERED)
    .execute();
  const found = recent.find((result) => Math.abs(ratingOf(result) - rating) <= RATING_WINDOW);
  // Its room's log may have been removed since.
  const recording = found && (await readRecording(store, found.match).catch(() => undefined));
  return recording && againstGhost(recording, found.racer);
}
