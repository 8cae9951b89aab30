import { DAY_MS, dayOf } from '@mergerace/server/league/day';
import { guestIdOf } from '@mergerace/server/league/guests';
import { isPresentable } from '@mergerace/server/league/nicknames';
import { QUICK_SETTINGS } from '@mergerace/server/league/quick-match';
import { recordResult } from '@mergerace/server/league/results';
import { openDatabase } from '@mergerace/server/store/database';
import { Store } from '@mergerace/server/store/store';
import { framesOf } from '@mergerace/shared/match/recording';
import { fromFlat } from '@mergerace/shared/puzzle/flat';
import { describe, expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { readLog } from '../support/logs.ts';
import { get as getFrom, Player, post, rightResolution } from '../support/player.ts';

const database = await openDatabase({});
const { url, library, dealFor } = await serveKnownDeals({ database });

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const get = (...request) => getFrom(url, ...request);
const roomOf = async (code) => (await readLog(new Store(database), code)).state;
const rightlyIn = async (code) => {
  const { deal } = (await roomOf(code)).match;
  return ({ pr, current }) => rightResolution(deal[pr], current);
};

/** Each test has guests of a rating of its own, so that they do not meet those of another. */
async function newGuest(rating = 1000) {
  const { key } = await post(url, 'guests', {});
  await database
    .updateTable('guests')
    .set({ mu: rating / 40 })
    .where('id', '=', guestIdOf(key))
    .execute();
  return key;
}

async function enter(race, key, nickname = 'racer') {
  const { code, message } = await post(url, race, { nickname }, bearer(key));
  if (message) throw new Error(message);
  return Player.join(url, code, undefined, key);
}

async function finish(player) {
  await player.until(() => player.view);
  await player.finish(await rightlyIn(player.code));
}

describe.concurrent('a quick match', () => {
  it('pairs those of similar rating, rates people only and once, and counts leaving as last', async () => {
    const keys = await Promise.all([2000, 2050, 1990, 2600].map(newGuest));
    const [winner, leaver, idler, stranger] = await Promise.all(keys.map((key) => enter('quick', key)));
    expect([leaver.code, idler.code, stranger.code === winner.code]).toEqual([
      winner.code,
      winner.code,
      false,
    ]);
    await stranger.leave();

    await finish(winner);
    expect(winner.state.settings).toMatchObject({ hints: false, ask: false });
    expect(await winner.refusalOf('end', {})).toMatchObject({ code: 'not-host' });
    await expect(Player.join(url, winner.code)).rejects.toThrow('no seat');

    // The leaver is ahead on points.
    const rightly = await rightlyIn(winner.code);
    while (!leaver.me.score)
      await leaver.move(
        leaver.view.current === null
          ? { action: leaver.view.stage === 'merge' ? 'auto-merge' : 'next' }
          : { action: 'resolve', resolution: rightly(leaver.view) },
      );
    await leaver.leave();
    await idler.finish((view) =>
      view.stage === 'fix' ? rightly(view) : view.pr === 5 ? { text: '(' } : rightly(view),
    );

    const { outcome, review } = await winner.until(() => winner.outcome);
    expect(review.standings.at(-1)).toMatchObject({ id: leaver.welcome.seat, left: true, place: 4 });
    expect(review.standings.filter(({ level }) => level)).toMatchObject([{ level: 'senior' }]);
    expect(outcome.rating.after).toBeGreaterThan(outcome.rating.before);

    await recordResult(new Store(database), winner.code, await roomOf(winner.code));
    const [won, left] = await Promise.all(keys.map((key) => get('profile', key)));
    expect(won).toMatchObject({ rating: outcome.rating.after, ratings: [outcome.rating] });
    expect([left.ratings.length, left.rating < 2050]).toEqual([1, true]);
    expect(won.concepts.every(({ right, tried }) => tried && right === tried)).toBe(true);
  });

  it('is filled for someone alone, unrated, and then with the ghost of the first', async () => {
    const [first, second] = await Promise.all([4000, 4000].map(newGuest));
    const pioneer = await enter('quick', first, 'pioneer');
    await finish(pioneer);
    expect((await pioneer.until(() => pioneer.outcome)).outcome.rating).toBeNull();

    const follower = await enter('quick', second);
    await finish(follower);
    const { standings } = (await follower.until(() => follower.review)).review;
    const original = pioneer.review.standings.find(({ level }) => !level);
    expect(standings.find(({ level }) => level === 'ghost')).toMatchObject({
      nickname: 'pioneer',
      score: original.score,
      timeMs: original.timeMs,
    });

    // They have both seen that deal now, and its curated puzzles.
    const met = (await roomOf(pioneer.code)).match.deal
      .filter(({ source }) => source === 'curated')
      .map(({ id }) => id);
    const again = await enter('quick', first);
    await again.until(() => again.view);
    const { match, ghost } = await roomOf(again.code);
    expect(met).toEqual(
      dealFor(QUICK_SETTINGS)
        .filter(({ source }) => source === 'curated')
        .map(({ id }) => id),
    );
    expect([met.length > 0, ghost, match.deal.filter(({ id }) => met.includes(id))]).toEqual([
      true,
      undefined,
      [],
    ]);
  });

  it('refuses a nickname that would offend, and a key that is no guest', async () => {
    await expect(enter('quick', await newGuest(), 'sh1t head')).rejects.toThrow('Choose another');
    await expect(enter('quick', 'X'.repeat(20))).rejects.toThrow('No profile');
  });
});

it.each([
  ['f.u.c.k', false],
  ['fu\u200bck', false],
  ['Scunthorpe', true],
  ['classic assassin', true],
  ['Zoë 李', true],
])('the nickname %j may be shown to strangers: %s', (nickname, allowed) => {
  expect(isPresentable(nickname)).toBe(allowed);
});

it('the daily challenge is one deal and one try, with replays withheld until its day has ended', async () => {
  const [good, quitter] = await Promise.all([newGuest(), newGuest()]);
  const [first, second] = [await enter('daily', good, 'good'), await enter('daily', quitter, 'quitter')];
  expect((await post(url, 'daily', { nickname: 'good' }, bearer(good))).code).toBe(first.code);
  await expect(Player.connect(url, first.code, { role: 'watcher' })).rejects.toThrow('cannot be watched');
  await second.until(() => second.view);
  await second.leave();
  await finish(first);
  expect((await first.until(() => first.outcome)).outcome.replay).toBeNull();
  const [{ match, matchId }, other] = await Promise.all([first, second].map(({ code }) => roomOf(code)));
  expect(other.match.deal).toEqual(match.deal);

  await expect
    .poll(async () => (await get('daily', quitter)).today.places)
    .toEqual([
      { place: 1, nickname: 'good', score: match.racers.p1.score, isMe: false, replay: null },
      { place: 2, nickname: 'quitter', score: 0, isMe: true, replay: null },
    ]);
  for (const key of [good, quitter]) await expect(enter('daily', key)).rejects.toThrow('had your try');
  expect(await first.refusalOf('start', {})).toMatchObject({ code: 'not-host' });
  expect(await get(`replays/${matchId}`)).toMatchObject({ code: 'too-early' });
  expect(await post(url, 'rooms', { ghost: { replay: matchId, racer: 'p1' } })).toMatchObject({
    code: 'too-early',
  });

  for (const table of ['matches', 'daily_tries'])
    await database
      .updateTable(table)
      .set({ day: dayOf(Date.now() - DAY_MS) })
      .where('day', 'is not', null)
      .execute();
  const { yesterday, mine } = await get('daily', good);
  expect([mine, yesterday.places[0].replay, (await get(`replays/${matchId}`)).status]).toEqual([
    'untried',
    matchId,
    200,
  ]);
});

describe('a race among friends', async () => {
  const settings = { tiers: [3], length: 2, conflictChance: 1, seconds: 0, opponents: ['junior'] };
  const deal = dealFor(settings);
  const key = await newGuest();
  const { code } = await post(url, 'rooms', { settings });
  const fast = await Player.connect(url, code, { nickname: 'fast', guest: key });
  const slow = await Player.join(url, code, 'slow');
  const watcher = await Player.connect(url, code, { role: 'watcher' });

  it('shows a spectator only the puzzle of the hindmost player, unanswered', async () => {
    fast.room.send('start', { force: true });
    await finish(fast);
    await slow.move({ action: 'auto-merge' });
    await slow.move({ action: 'resolve', resolution: rightResolution(deal[0], 0) });
    await watcher.until(() => watcher.state.seats.p1.landed === 2 && watcher.state.seats.p2.score);
    const { view, replay } = watcher.spectacle;
    expect([view.pr, replay, watcher.view, watcher.review]).toEqual([0, null, undefined, undefined]);
    expect(view.chunks.map(({ lines, report, explanation }) => lines ?? report ?? explanation)).toEqual(
      deal[0].key.answers.map(() => null),
    );
    expect(await watcher.refusalOf('move', { pr: 0, step: 0, action: 'auto-merge' })).toMatchObject({
      code: 'not-allowed',
    });
  });

  it("has a replay that folds to the same scores, without the checks' source", async () => {
    await finish(slow);
    await watcher.until(() => watcher.spectacle.replay);
    const replay = await get(`replays/${watcher.spectacle.replay}`);
    const { racers } = framesOf({ ...replay, deal: replay.deal.map(fromFlat) }).at(-1);
    const { standings } = (await fast.until(() => fast.review)).review;
    expect(standings.map(({ id }) => racers[id].score)).toEqual(standings.map(({ score }) => score));
    expect(replay.deal.flatMap(({ checks }) => checks)).toEqual([]);
    expect(JSON.stringify(replay)).not.toContain(guestIdOf(key));
  });

  it('moves no rating, and loses the name of a deleted profile, in races against its ghost too', async () => {
    const chaser = await Player.host(
      url,
      { ghost: { replay: watcher.spectacle.replay, racer: 'p1' } },
      'chaser',
    );
    await finish(chaser);
    const { outcome } = await chaser.until(() => chaser.outcome);
    const chased = async () =>
      [
        (await get(`replays/${outcome.replay}`)).entrants,
        (await get(`rooms/${chaser.code}/reviews/1`, chaser.welcome.key)).review.standings,
      ].map((all) => all.find(({ level }) => level === 'ghost').nickname);
    expect(await chased()).toEqual(['fast', 'fast']);

    const recoveryCode = key.toLowerCase().replace(/.{5}/g, '$&-');
    expect(await get('profile', recoveryCode)).toMatchObject({
      rating: 1000,
      ratings: [],
      races: [{ place: 1, racers: 3 }],
    });
    await get('profile', key, 'DELETE');
    expect((await get('profile', key)).status).toBe(403);
    const { entrants } = await get(`replays/${watcher.spectacle.replay}`);
    expect(entrants.map(({ nickname }) => nickname)).toEqual(['Player', 'slow', 'Resolver']);
    expect(await chased()).toEqual(['Player', 'Player']);
    expect(
      await database.selectFrom('results').selectAll().where('guest', '=', guestIdOf(key)).execute(),
    ).toEqual([]);
  });
});

it('a class leaves no replay', async () => {
  const { host, code } = await hostClass(url, [{ puzzles: [library.packs[0].curated[0].id] }]);
  const learner = await Player.connect(url, code, { guest: await newGuest() });
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.view);
  host.room.send('end', {});
  await learner.until(() => learner.review);
  expect([
    learner.outcome,
    await database.selectFrom('matches').selectAll().where('room', '=', code).execute(),
  ]).toEqual([undefined, []]);
});
