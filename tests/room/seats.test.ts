import { IDLE_MS } from '@mergerace/server/rooms/host';
import { CLOSE_LEFT } from '@mergerace/shared/protocol/room-code';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { get, Player, post, rightResolution } from '../support/player.ts';

const { url, dealFor, library, clock } = await serveKnownDeals();
const settings = { tiers: [2], length: 1, conflictChance: 1, seconds: 0 };
const [puzzle] = dealFor(settings);
const rightly = ({ current }) => rightResolution(puzzle, current);
const statusOf = ({ code, welcome }) => get(url, `rooms/${code}/seat`, welcome.key);

it('a review keeps its address through a rematch, leaving, and the closing of its room', async () => {
  const racer = await Player.host(url, { settings, start: true });
  const reviewOf = (round, key = racer.welcome.key) => get(url, `rooms/${racer.code}/reviews/${round}`, key);
  expect(await reviewOf(1)).toMatchObject({ code: 'too-early' });
  await racer.finish(rightly);
  const { outcome } = await racer.until(() => racer.outcome);
  const review = JSON.parse(JSON.stringify(racer.review));

  racer.room.send('start', {});
  await racer.until(() => racer.state.round === 2);
  expect(await reviewOf(1)).toMatchObject({ mode: 'race', seat: 'p1', review, outcome });
  expect(await reviewOf(2)).toMatchObject({ code: 'too-early' });
  racer.room.send('leave', {});
  expect((await racer.until(() => racer.closeCode)).closeCode).toBe(CLOSE_LEFT);
  await expect.poll(async () => (await get(url, `rooms/${racer.code}`)).status).toBe(404);
  expect((await reviewOf(1)).review).toEqual(review);
  expect(await reviewOf(1, 'the key of somebody else')).toMatchObject({ code: 'wrong-secret' });
});

it('a lesson waits where it was until the next day, and says when it is over', async () => {
  const learner = await Player.host(url, { lesson: library.lessons[0].id });
  await learner.until(() => learner.view);
  const view = await learner.move({ action: 'auto-merge' });
  await learner.drop();
  clock.skip(IDLE_MS);
  clock.skip(86_400_000);
  await expect
    .poll(() => statusOf(learner))
    .toMatchObject({ status: 'playing', mode: 'lesson', finished: 0 });

  const back = await Player.join(url, learner.code, 'x', learner.welcome.key);
  expect((await back.until(() => back.view)).view).toEqual(view);
  back.room.send('end', {});
  await back.until(() => back.review);
  expect(await statusOf(learner)).toMatchObject({ status: 'over', finished: 1 });
});

it('a racer who is offline for minutes is neither last nor said to have left', async () => {
  const host = await Player.host(url, { settings: { ...settings, seconds: 600 } });
  const away = await Player.join(url, host.code);
  host.room.send('start', { force: true });
  await away.until(() => away.view);
  await away.drop();
  await host.finish((view) => (view.stage === 'fix' ? rightly(view) : { text: '(' }));
  clock.skip(300_000);

  const back = await Player.join(url, host.code, 'x', away.welcome.key);
  await back.finish(rightly);
  expect((await host.until(() => host.review)).review.standings[0]).toMatchObject({
    id: 'p2',
    place: 1,
    left: false,
  });
});

it("going away in the daily challenge's countdown does not use up the try", async () => {
  const { key } = await post(url, 'guests', {});
  const enter = () => post(url, 'daily', {}, { authorization: `Bearer ${key}` });
  const { code } = await enter();
  const first = await Player.join(url, code, 'x', key);
  await (await first.until(() => first.state.phase !== 'lobby')).drop();
  clock.skip(90_000);

  expect([(await get(url, 'daily', key)).mine, (await enter()).code]).toEqual(['started', code]);
  const back = await Player.join(url, code, 'x', key);
  expect((await back.until(() => back.view)).view).toMatchObject({ pr: 0, stage: 'merge' });
});
