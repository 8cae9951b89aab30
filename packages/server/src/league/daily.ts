import { decodeDeal, LOG_FORMAT } from '@mergerace/shared/log/log';
import { BUILT_IN_PACK, DEFAULT_SETTINGS, type Settings } from '@mergerace/shared/match/settings';
import type { Daily, DailyBoard } from '@mergerace/shared/protocol/league';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { RaceCreated } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { packIn, sourceOf } from '../packs/library.ts';
import type { Database } from '../store/database.ts';
import { DAY_MS, dayOf } from './day.ts';
import type { Guest } from './guests.ts';
import type { LeagueServices } from './services.ts';

const SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  tiers: [2, 3, 4],
  length: 6,
  seconds: 480,
  conflictChance: 1,
  ask: false,
};
const LEADERS = 20;

/** The room of a guest's one try today. Asking again gives the same room, until the try is scored. */
export async function dailyRoomOf(services: LeagueServices, guest: Guest): Promise<string> {
  const { store } = services;
  const day = dayOf(store.clock.now());
  const tried = await store.db
    .selectFrom('daily_tries')
    .selectAll()
    .where('day', '=', day)
    .where('guest', '=', guest.id)
    .executeTakeFirst();
  if (tried && tried.score !== null) throw new Refusal('daily-tried');
  if (tried && (await store.find(tried.room))) return tried.room;
  // The room of this try closed before its race began. The guest has seen no puzzle, and may try again.
  if (tried)
    await store.db
      .deleteFrom('daily_tries')
      .where('room', '=', tried.room)
      .where('score', 'is', null)
      .execute();

  const preset = { deal: await dealOf(services, day) };
  const created: RaceCreated = {
    type: 'created',
    at: store.clock.now(),
    mode: 'daily',
    request: {},
    settings: SETTINGS,
    day,
    preset,
  };
  const room = await store.create('table', created);
  await store.db
    .insertInto('daily_tries')
    .values({ day, guest: guest.id, room })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return dailyRoomOf(services, guest);
}

/** Dealt by whichever process is asked first, from a seed that nobody can foresee. */
async function dealOf(services: LeagueServices, day: string): Promise<Puzzle[]> {
  const { db } = services.store;
  const stored = await db.selectFrom('dailies').selectAll().where('day', '=', day).executeTakeFirst();
  if (stored) return decodeDeal({ body: stored.deal, format: stored.format ?? 1 });
  const deal = JSON.stringify(
    new Dealer(sourceOf(packIn(services.library, BUILT_IN_PACK)), services.newSeed()).match(SETTINGS),
  );
  await db
    .insertInto('dailies')
    .values({ day, deal, format: LOG_FORMAT })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return dealOf(services, day);
}

export async function dailyFor(db: Database, guestId: string, now: number): Promise<Daily> {
  const mine = await db
    .selectFrom('daily_tries')
    .select('score')
    .where('day', '=', dayOf(now))
    .where('guest', '=', guestId)
    .executeTakeFirst();
  return {
    today: await boardOf(db, dayOf(now), guestId, false),
    yesterday: await boardOf(db, dayOf(now - DAY_MS), guestId, true),
    endsAt: Date.parse(dayOf(now + DAY_MS)),
    mine: !mine ? 'untried' : mine.score === null ? 'started' : 'scored',
  };
}

async function boardOf(db: Database, day: string, guestId: string, hasEnded: boolean): Promise<DailyBoard> {
  const rows = await db
    .with('ranked', (query) =>
      query
        .selectFrom('daily_tries')
        .select(({ fn }) => [
          'guest',
          'score',
          'match',
          fn
            .agg<number>('row_number')
            .over((all) => all.orderBy('score', 'desc').orderBy('time_ms').orderBy('guest'))
            .as('place'),
          fn.countAll<number>().over().as('players'),
        ])
        .where('day', '=', day)
        .where('score', 'is not', null),
    )
    .selectFrom('ranked')
    .innerJoin('guests', 'guests.id', 'ranked.guest')
    .select(['guest', 'score', 'match', 'place', 'players', 'nickname'])
    .where((row) => row.or([row('place', '<=', LEADERS), row('guest', '=', guestId)]))
    .orderBy('place')
    .execute();
  return {
    day,
    // PostgreSQL gives counts as text.
    players: Number(rows[0]?.players ?? 0),
    places: rows.map(({ guest, score, match, place, nickname }) => ({
      place: Number(place),
      nickname,
      score: score ?? 0,
      isMe: guest === guestId,
      replay: hasEnded ? match : null,
    })),
  };
}
