import { PICKS } from '@mergerace/shared/merge/resolution';
import { CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import { conflictsAt, isWhole } from '@mergerace/shared/puzzle/puzzle';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, rightResolution } from '../support/player.ts';
import { modelMove } from '../support/whole.ts';

const { url, dealFor, library } = await serveKnownDeals();
const settings = { tiers: [3, 4], length: 2, conflictChance: 1, seconds: 0 };
const deal = dealFor(settings);
const rightly = ({ pr, current }) => rightResolution(deal[pr], current);

async function raceOf(count, extra = {}) {
  const host = await Player.host(url, { settings: { ...settings, ...extra } });
  const guests = await Promise.all(Array.from({ length: count - 1 }, () => Player.join(url, host.code)));
  host.room.send('start', { force: true });
  return Promise.all([host, ...guests].map((player) => player.until(() => player.view)));
}

it('sixteen race through one deal, each at their own pace, and then again', async () => {
  const [host, slow, ...rest] = await raceOf(16);
  expect(host.view).toEqual(slow.view);
  await Promise.all([host, ...rest].map((player) => player.finish(rightly)));
  expect([slow.state.phase, slow.view.pr, host.review]).toEqual(['racing', 0, undefined]);

  await slow.finish(rightly);
  const { standings } = (await host.until(() => host.review)).review;
  expect(standings.map(({ landed, right, tried }) => [landed, tried - right])).toEqual(
    Array(16).fill([2, 0]),
  );

  host.room.send('settings', { tiers: [1] });
  await host.until(() => host.state.settings.tiers[0] === 1);
  expect(await host.refusalOf('start', {})).toMatchObject({ code: 'not-ready' });
  for (const player of [slow, ...rest]) player.room.send('ready', { ready: true });
  await host.until(() => Object.values(host.state.seats).filter(({ ready }) => ready).length === 15);
  host.room.send('start', {});
  await slow.until(() => slow.view.stage === 'merge' && slow.state.phase === 'racing');
  expect(slow.me).toMatchObject({ score: 0, landed: 0 });
  expect(slow.view.puzzle.tier).toBe(1);
});

it('the AI finishes its race, by the same rules, without keeping a finished player waiting', async () => {
  const [host] = await raceOf(1, { opponents: ['junior', 'senior'] });
  await host.finish(rightly);
  const { standings, puzzles } = (await host.until(() => host.review)).review;
  const [junior, senior] = ['junior', 'senior'].map((level) =>
    standings.find((standing) => standing.level === level),
  );
  expect([junior.landed, senior.landed]).toEqual([2, 2]);
  expect(junior.timeMs).toBeGreaterThan(senior.timeMs);
  expect(puzzles[0].chunks[0].opponents.map(({ strategy }) => typeof strategy)).toEqual(['string', 'string']);
});

it('a wrong pick comes back with its failing check, and the room sees FIXING', async () => {
  const [host, guest] = await raceOf(2);
  await host.move({ action: 'auto-merge' });
  await host.move({
    action: 'resolve',
    resolution: { pick: PICKS.find((pick) => !deal[0].key.answers[0].accepted.includes(pick)) },
  });
  while (host.view.stage === 'resolve')
    await host.move({ action: 'resolve', resolution: rightly(host.view) });

  const { report } = host.view.chunks[0];
  expect(report.fault ?? report.checks.find(({ failure }) => failure)).toBeDefined();
  await guest.until(() => guest.state.seats.p1.fixing);
  expect((await host.move({ action: 'resolve', resolution: rightly(host.view) })).stage).toBe('landed');
});

it('a dropped player returns to the same seat, chunk and score', async () => {
  const [host, guest] = await raceOf(2);
  await guest.move({ action: 'auto-merge' });
  const view = await guest.move({ action: 'resolve', resolution: rightly(guest.view) });
  await guest.drop();
  await host.until(() => !host.state.seats.p2.connected);

  const back = await Player.join(url, host.code, 'ignored', guest.welcome.key);
  expect((await back.until(() => back.view)).view).toEqual(view);
  expect(back.me).toMatchObject({ nickname: 'guest', connected: true, score: view.chunks[0].points });
});

it('a seat opened twice belongs to the later connection', async () => {
  const first = await Player.host(url);
  const second = await Player.join(url, first.code, 'host', first.welcome.key);
  expect((await first.until(() => first.closeCode)).closeCode).toBe(CLOSE_SEAT_TAKEN_OVER);
  expect(Object.values(second.state.seats)).toMatchObject([{ connected: true }]);
});

it('another player becomes host, and a room that all have left closes', async () => {
  const host = await Player.host(url);
  const guest = await Player.join(url, ` ${host.code.toLowerCase()}`);
  await host.leave();
  await guest.until(() => guest.state.host === guest.welcome.seat);
  guest.room.send('settings', { length: 3 });
  await guest.until(() => guest.state.settings.length === 3);
  await guest.leave();
  await expect.poll(async () => (await fetch(`${url}/api/rooms/${host.code}`)).status).toBe(404);
});

it('someone who comes during a race gets no puzzle, and a seat in the next', async () => {
  const [host] = await raceOf(1);
  const late = await Player.join(url, host.code);
  expect(await late.refusalOf('move', { pr: 0, step: 0, action: 'auto-merge' })).toMatchObject({
    code: 'out-of-turn',
  });
  host.room.send('end', {});
  await late.until(() => late.state.phase === 'lobby');
  expect([late.view, late.review, late.me.nickname]).toEqual([undefined, undefined, 'guest']);
});

it('practice deals the concepts that were asked for, to one player', async () => {
  const learner = await Player.host(url, { practice: ['rebase', 'changelog'] });
  await expect(Player.join(url, learner.code)).rejects.toThrow('This room is full.');
  learner.room.send('end', {});
  const { puzzles } = (await learner.until(() => learner.review)).review;
  expect(
    new Set(
      puzzles.map(({ concepts }) => ['rebase', 'changelog'].find((concept) => concepts.includes(concept))),
    ),
  ).toEqual(new Set(['rebase', 'changelog']));
});

it.each(library.lessons)('the lesson "$title" can be played through', async ({ id, puzzles }) => {
  const dealt = puzzles.map((puzzle) =>
    library.packs[0].curated.find((candidate) => candidate.id === puzzle),
  );
  const learner = await Player.host(url, { lesson: id });
  await learner.finish(({ pr, current, rebase }) =>
    isWhole(dealt[pr])
      ? modelMove(dealt[pr], conflictsAt(dealt[pr], rebase?.stop ?? 0)[current])
      : rightResolution(dealt[pr], current),
  );
  const [standing] = (await learner.until(() => learner.review)).review.standings;
  expect(standing).toMatchObject({ landed: puzzles.length, right: standing.tried });
});
