import { systemClock } from '@mergerace/server/clock';
import { dailyFor, dailyRoomOf } from '@mergerace/server/league/daily';
import { DAY_MS } from '@mergerace/server/league/day';
import { createGuest, deleteGuest, guestWith, profileOf } from '@mergerace/server/league/guests';
import { findQuickMatch, lineUpQuickMatch } from '@mergerace/server/league/quick-match';
import { recordResult } from '@mergerace/server/league/results';
import { removeLeagueBefore } from '@mergerace/server/league/retention';
import { readLibrary } from '@mergerace/server/packs/library';
import { Store } from '@mergerace/server/store/store';
import { RACE_LOG } from '@mergerace/shared/log/log';
import { RULES } from '@mergerace/shared/match/rules';
import { expect, it } from 'vitest';
import { readLog } from '../support/logs.ts';
import { onBothDatabases } from '../support/postgres.ts';

const library = readLibrary();

async function leagueOn(db, size) {
  const services = { library, clock: systemClock, store: new Store(db), newSeed: () => 'seed' };
  const keys = await Promise.all(Array.from({ length: size }, () => createGuest(db, Date.now())));
  const guests = await Promise.all(keys.map((key) => guestWith(db, key)));

  /** A finished match in this room, which all but the first of its guests left. */
  const played = async (code, id, players) => {
    const { state: created } = await readLog(services.store, code);
    const lineUp =
      created.preset ??
      (await lineUpQuickMatch(
        services,
        players.map((guest) => guest.id),
      ));
    return [
      ...players.map((guest) => ({ type: 'joined', nickname: 'x', keyHash: guest.id, guest: guest.id })),
      { type: 'started', id, startsAt: 0, rules: RULES, late: [], ...lineUp },
      { type: 'left', seats: players.slice(1).map((_, index) => `p${index + 2}`) },
      { type: 'played', round: 1, event: { type: 'end', at: 0 } },
    ].reduce(RACE_LOG.apply, created);
  };
  const profile = async (index) => profileOf(db, await guestWith(db, keys[index]));
  return { services, guests, played, profile };
}

onBothDatabases('the league', (freshDatabase) => {
  it('puts those who come at one moment in one room', async () => {
    const db = await freshDatabase();
    const { services, guests } = await leagueOn(db, 4);
    const codes = await Promise.all(
      guests.map((guest) => findQuickMatch(services.store, guest, async () => {})),
    );
    expect(await db.selectFrom('rooms').select('code').execute()).toEqual(
      [...new Set(codes)].map((code) => ({ code })),
    );
    expect(new Set(codes).size).toBe(1);
  });

  it('rates each match once and one after the other, however often it is recorded', async () => {
    const db = await freshDatabase();
    const { services, guests, played, profile } = await leagueOn(db, 2);
    const code = await findQuickMatch(services.store, guests[0], async () => {});
    const [one, another] = [await played(code, 'ONE', guests), await played(code, 'TWO', guests)];
    await Promise.all([one, another, one, another].map((room) => recordResult(services.store, code, room)));

    const { rating, ratings } = await profile(0);
    const [first, second] = ratings.toSorted((a, b) => a.before - b.before);
    expect([ratings.length, first.before, second.before, second.after]).toEqual([
      2,
      1000,
      first.after,
      rating,
    ]);
    expect((await profile(1)).rating).toBeLessThan(1000);
  });

  it('shows a rating with the result that led to it, if that is recorded while the profile is read', async () => {
    const db = await freshDatabase();
    const { services, guests, played } = await leagueOn(db, 2);
    const code = await findQuickMatch(services.store, guests[0], async () => {});
    await recordResult(services.store, code, await played(code, 'ONE', guests));
    const { rating, ratings } = await profileOf(db, guests[0]);
    expect(ratings).toMatchObject([{ before: 1000, after: rating }]);
  });

  it('ranks the day, and forgets a deleted guest and whatever is past retention', async () => {
    const db = await freshDatabase();
    const { services, guests, played } = await leagueOn(db, 2);
    for (const [index, guest] of guests.entries()) {
      const code = await dailyRoomOf(services, guest);
      await recordResult(services.store, code, await played(code, `DAY${index}`, [guest]));
    }
    expect((await dailyFor(db, guests[0].id, Date.now())).today).toMatchObject({
      players: 2,
      places: [{ place: 1 }, { place: 2 }],
    });
    await deleteGuest(db, guests[0]);
    await removeLeagueBefore(db, Date.now() - DAY_MS);
    expect((await dailyFor(db, guests[1].id, Date.now())).today).toMatchObject({
      players: 1,
      places: [{ place: 1, isMe: true }],
    });

    await services.store.removeUnusedSince(Date.now() + DAY_MS);
    await removeLeagueBefore(db, Date.now() + DAY_MS);
    for (const table of ['guests', 'results', 'met', 'matches', 'dailies', 'daily_tries'])
      expect([table, await db.selectFrom(table).selectAll().execute()]).toEqual([table, []]);
  });
});
