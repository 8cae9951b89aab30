import { expect, it } from 'vitest';
import { asHost, hostClass, rightlyIn } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { get, Player } from '../support/player.ts';

const { url, library, clock } = await serveKnownDeals();
const rightly = rightlyIn(library.packs[0].curated);
const HOUR_MS = 3_600_000;

async function tell(host, type, message, state, round = 0) {
  host.room.send(type, message);
  await host.until(() => host.console.rounds[round].state === state);
}

it('a round that was ended by mistake goes on with the time and the place that it had', async () => {
  const { host, code } = await hostClass(url, [
    { puzzles: ['month-zero'], seconds: 600 },
    { puzzles: ['retired-flag'] },
  ]);
  const learner = await Player.join(url, code);
  await tell(host, 'start', { round: 0 }, 'running');
  await learner.until(() => learner.view);
  await learner.move({ action: 'auto-merge' });
  clock.skip(200_000);
  await tell(host, 'end', {}, 'over');
  clock.skip(HOUR_MS);

  await tell(host, 'reopen', { round: 0 }, 'running');
  expect((host.console.rounds[0].endsAt - clock.now()) / 100_000).toBeCloseTo(4, 0);
  expect(await get(url, `rooms/${code}/reviews/1`, learner.welcome.key)).toMatchObject({ code: 'too-early' });
  expect(await host.refusalOf('reopen', { round: 0 })).toMatchObject({ code: 'repeated' });
  expect(await host.refusalOf('reopen', { round: 1 })).toMatchObject({ code: 'out-of-turn' });
  learner.review = undefined;
  await learner.finish(rightly);
  await tell(host, 'end', {}, 'over');
  expect((await get(url, `rooms/${code}/reviews/1`, learner.welcome.key)).review.standings).toMatchObject([
    { right: 1, landed: 1 },
  ]);
});

it('a round whose time ran out is reopened for a minute, and an accepted answer needs no more fixing', async () => {
  const made = await hostClass(url, [{ puzzles: ['month-zero'], seconds: 600 }]);
  const { host } = made;
  const learner = await Player.join(url, made.code);
  await tell(host, 'start', { round: 0 }, 'running');
  await learner.until(() => learner.view);
  await learner.move({ action: 'auto-merge' });
  await learner.move({ action: 'resolve', resolution: { text: 'mine' } });
  clock.skip(600_000);
  await tell(host, 'focus', { round: 0, pr: 0 }, 'over');
  await host.until(() => host.console.debrief);
  const group = host.console.debrief.chunks[0].groups.find(({ pick }) => !pick).id;
  host.room.send('accept', { round: 0, pr: 0, chunk: 0, group, accepted: true });

  await tell(host, 'reopen', { round: 0 }, 'running');
  expect((host.console.rounds[0].endsAt - clock.now()) / 60_000).toBeCloseTo(1, 0);
  await learner.until(() => learner.view.stage === 'landed');
  expect(await (await asHost(url, made, '/export.json')).json()).toMatchObject({
    moves: [{ action: 'auto-merge' }, { passed: false, accepted: true }],
    rulings: [{ round: 1, puzzle: 'month-zero', chunk: 0, text: 'mine', accepted: true }],
  });
});

it('closed homework can be reopened, and the report says how much of it each learner did and when', async () => {
  const made = await hostClass(url, [
    { puzzles: ['month-zero', 'retired-flag'] },
    { puzzles: ['coupon-then-round'] },
  ]);
  const { host, code } = made;
  expect(await host.refusalOf('homework', { deadline: clock.now() + HOUR_MS, reopen: true })).toMatchObject({
    code: 'not-allowed',
  });
  await tell(host, 'homework', { deadline: clock.now() + HOUR_MS }, 'running');
  const learner = await Player.join(url, code, 'a');
  await Player.join(url, code, 'b');
  const status = () => get(url, `rooms/${code}/seat`, learner.welcome.key);
  await tell(host, 'end', {}, 'over', 1);
  expect(await status()).toMatchObject({ status: 'over', deadline: null });

  const deadline = clock.now() + HOUR_MS;
  await tell(host, 'homework', { deadline, reopen: true }, 'running', 1);
  expect(await status()).toMatchObject({ status: 'playing', title: 'A class', deadline });
  await learner.until(() => learner.view && learner.state.deadline);
  learner.review = undefined;
  const from = clock.now();
  await learner.move({ action: 'auto-merge' });
  await learner.move({ action: 'resolve', resolution: rightly(learner.view) });

  const { learners } = await (await asHost(url, made, '/report')).json();
  expect(learners).toMatchObject([
    {
      right: 1,
      tried: 1,
      possible: 3,
      dealt: 3,
      done: 1,
      rounds: [
        { dealt: 2, done: 1 },
        { dealt: 1, done: 0, lastMoveAt: null },
      ],
    },
    { right: 0, tried: 0, possible: 3, dealt: 3, done: 0, firstMoveAt: null },
  ]);
  expect([from, learners[0].firstMoveAt, learners[0].lastMoveAt, clock.now()]).toSatisfy((times) =>
    times.every((time, index) => !index || time >= times[index - 1]),
  );
});
