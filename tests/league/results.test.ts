import { DAY_MS } from '@mergerace/server/league/day';
import { readLibrary } from '@mergerace/server/packs/library';
import { startServer } from '@mergerace/server/server';
import { openDatabase } from '@mergerace/server/store/database';
import { QUICK_WAIT_MS } from '@mergerace/shared/race/modes';
import { expect, it, onTestFinished } from 'vitest';
import { skippingClock } from '../support/clock.ts';
import { QUICK_RULES } from '../support/in-process.ts';
import { get, Player, post } from '../support/player.ts';
import { onBothDatabases } from '../support/postgres.ts';

const library = readLibrary();

async function leagueAt(place) {
  const clock = skippingClock();
  const league = {
    clock,
    async start() {
      const database = await openDatabase(place);
      league.server = await startServer({
        port: 0,
        host: '127.0.0.1',
        library,
        database,
        clock,
        rules: QUICK_RULES,
      });
      league.url = `http://127.0.0.1:${league.server.port}`;
    },
    async enter(race, known) {
      const key = known ?? (await post(league.url, 'guests', {})).key;
      const { code } = await post(league.url, race, {}, { authorization: `Bearer ${key}` });
      return Player.join(league.url, code, undefined, key);
    },
    /** Two strangers in a running quick match, of whom the first is ahead. */
    async pair() {
      const pair = [await league.enter('quick'), await league.enter('quick')];
      clock.skip(QUICK_WAIT_MS);
      await Promise.all(pair.map((player) => player.until(() => player.view)));
      const [leader] = pair;
      await leader.move({ action: 'auto-merge' });
      while (leader.view.current !== null)
        await leader.move({ action: 'resolve', resolution: { pick: 'local' } });
      return pair;
    },
    profileOf: ({ welcome }, method) => get(league.url, 'profile', welcome.key, method),
  };
  await league.start();
  onTestFinished(() => league.server.close());
  return league;
}

onBothDatabases('a result', (_, freshPlace) => {
  it('rates the winner although the loser deletes their profile in mid-race', async () => {
    const league = await leagueAt(await freshPlace());
    const [winner, loser] = await league.pair();
    await league.profileOf(loser, 'DELETE');
    league.clock.skip(240_000);
    const { rating } = (await winner.until(() => winner.outcome)).outcome;
    expect(rating.after).toBeGreaterThan(rating.before);
  });

  it('is recorded after a restart although nobody opens the room again', async () => {
    const league = await leagueAt(await freshPlace());
    const pair = await league.pair();
    await league.server.close();
    await league.start();
    const isRated = async () => {
      league.clock.skip(120_000);
      return (await league.profileOf(pair[0])).ratings.length;
    };
    await expect.poll(isRated, { interval: 300 }).toBe(1);
    expect(
      await Promise.all(pair.map(async (one) => Math.sign((await league.profileOf(one)).rating - 1000))),
    ).toEqual([1, -1]);
  });

  it('of a daily try that runs over midnight counts for the day on which it began', async () => {
    const league = await leagueAt(await freshPlace());
    league.clock.skip(2 * DAY_MS - (league.clock.now() % DAY_MS) - 60_000);
    const late = await league.enter('daily');
    await late.until(() => late.view);
    league.clock.skip(480_000);
    await late.until(() => late.outcome);

    expect(await get(league.url, 'daily', late.welcome.key)).toMatchObject({
      mine: 'untried',
      today: { players: 0 },
      yesterday: { players: 1, places: [{ isMe: true }] },
    });
    expect((await league.enter('daily', late.welcome.key)).code).not.toBe(late.code);
  });
});
