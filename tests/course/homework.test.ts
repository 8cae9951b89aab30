import { openDatabase } from '@mergerace/server/store/database';
import { conflictsOf } from '@mergerace/shared/puzzle/puzzle';
import { expect, it } from 'vitest';
import {
  attempt,
  DAY,
  dealIn,
  HOUR,
  isKeyed,
  joinRoom,
  makeCourse,
  play,
  scoreFor,
  tally,
} from '../support/course.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { get, Player } from '../support/player.ts';

const database = await openDatabase({});
const { url, clock } = await serveKnownDeals({
  database,
  rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 },
});
const THREE = { puzzles: ['who-changed-it', 'retired-flag', 'added-or-removed'] };

const cellsOf = async (course) => (await course.ask('/gradebook')).rows.map(({ cells }) => cells[0]);
const reviewOf = ({ code, welcome }) => get(url, `rooms/${code}/reviews/1`, welcome.key);

it('opens and closes on time, and grades what was set and not only what was tried', async () => {
  const course = await makeCourse(url);
  const [ada, bo] = course.students;
  const homework = await course.setHomework([THREE], { opensAt: clock.now() + HOUR, points: 12 });
  await expect(attempt(url, ada, homework)).rejects.toThrow('not-open-yet');
  clock.skip(HOUR);
  const player = await attempt(url, ada, homework);
  const deal = await dealIn(database, player.code);
  await play(player, deal, { count: 1 });
  const score = scoreFor(12, tally(deal, { count: 1 }));
  expect(score).toBeLessThan(12);
  await expect
    .poll(() => cellsOf(course))
    .toEqual([
      ['started', score],
      ['waiting', null],
      ['waiting', null],
    ]);

  clock.skip(DAY);
  await player.until(() => player.state.phase === 'lobby');
  expect((await player.refusalOf('move', { pr: 1, step: 0, action: 'auto-merge' })).reason).toBe('no-round');
  await expect(attempt(url, bo, homework)).rejects.toThrow('deadline-passed');
  expect(await cellsOf(course)).toEqual([
    ['started', score],
    ['missed', 0],
    ['missed', 0],
  ]);
});

it('closes, extends for one and reopens for all at once, and shows no answer that could still earn a point', async () => {
  const course = await makeCourse(url);
  const [ada, bo] = course.students;
  const homework = await course.setHomework([THREE]);
  const players = [await attempt(url, ada, homework), await attempt(url, bo, homework)];
  const deal = await dealIn(database, players[0].code);
  const sent = [];
  players[0].room.onMessage('step', (message) => sent.push(message));
  await play(players[0], deal, { count: 1, errs: () => true });
  expect(JSON.stringify(sent)).not.toContain(JSON.stringify(deal[0].key.answers[0].why));

  await course.change(homework, { deadline: clock.now() });
  for (const player of players) await player.until(() => player.state.phase === 'lobby');
  expect((await reviewOf(players[0])).review.puzzles.map(({ id }) => id)).toEqual([deal[0].id]);

  await course.ask(
    `/assignments/${homework.id}/extensions`,
    { students: [bo.id], deadline: clock.now() + HOUR },
    'PUT',
  );
  await players[1].until(() => players[1].state.phase === 'racing');
  expect((await reviewOf(players[0])).reason, 'while a classmate still plays').toBe('no-review');
  expect((await ada.ask()).assignments[0].homework.isExtended).toBe(false);

  await course.change(homework, { deadline: clock.now() + DAY });
  await players[0].until(() => players[0].state.phase === 'racing');
  await play(players[0], deal);
  await expect
    .poll(async () => (await cellsOf(course))[0])
    .toEqual(['finished', scoreFor(10, tally(deal, { errs: (pr) => pr === 0 }))]);
});

it.for([
  ['attempt', true, true],
  ['deadline', false, true],
  ['never', false, false],
])('opens reviews as chosen: %s', async ([reviews, atOnce, later]) => {
  const course = await makeCourse(url);
  const player = await attempt(
    url,
    course.students[0],
    await course.setHomework([{ puzzles: ['who-changed-it'] }], { reviews }),
  );
  await play(player, await dealIn(database, player.code));
  expect('review' in (await reviewOf(player))).toBe(atOnce);
  clock.skip(DAY);
  expect('review' in (await reviewOf(player))).toBe(later);
});

it('counts the best of the attempts that are allowed, and starts each once', async () => {
  const course = await makeCourse(url);
  const [ada] = course.students;
  const homework = await course.setHomework([THREE], { attempts: 2 });
  const start = (number) => ada.ask(`/assignments/${homework.id}/attempts`, { number });
  const [one, again] = await Promise.all([start(1), start(1)]);
  expect(again).toEqual(one);
  await expect(start(3)).rejects.toThrow('bad-field');
  const first = await joinRoom(url, ada, one.room);
  const deal = await dealIn(database, one.room);
  await play(first, deal, { count: 2 });

  const second = await attempt(url, ada, homework, 2);
  await first.until(() => first.state.phase === 'lobby');
  await play(second, await dealIn(database, second.code), { count: 1 });
  await expect(start(3)).rejects.toThrow('no-attempts-left');
  await expect
    .poll(async () => (await ada.ask()).assignments[0].attempts.map(({ done }) => done))
    .toEqual([2, 1]);
  expect((await cellsOf(course))[0]).toEqual(['started', scoreFor(10, tally(deal, { count: 2 }))]);

  await course.change(homework, { attempts: 2, points: 50 });
  expect((await cellsOf(course))[0][1]).toBe(scoreFor(50, tally(deal, { count: 2 })));
  await expect(course.change(homework, { rounds: [{ title: 'Other', tiers: [2] }] })).rejects.toThrow(
    'assignment-begun',
  );
});

it('deals each student and each attempt puzzles of their own, of equal difficulty', async () => {
  const course = await makeCourse(
    url,
    Array.from({ length: 8 }, (_, index) => `Student ${'ABCDEFGH'[index]}x`).join('\n'),
  );
  const homework = await course.setHomework([{ tiers: [2, 3], length: 4 }], { attempts: 2 });
  const dealOf = async (student, number) =>
    dealIn(database, (await student.ask(`/assignments/${homework.id}/attempts`, { number })).room);
  const deals = [];
  for (const student of course.students) deals.push(await dealOf(student, 1));
  const retry = await dealOf(course.students[0], 2);

  const idsOf = (deal) => deal.map(({ id }) => id);
  const shapeOf = (deal) =>
    deal.map((puzzle) => {
      const keyed = conflictsOf(puzzle)
        .map(({ answer }) => answer)
        .filter(isKeyed);
      return [puzzle.tier, keyed.length, keyed.filter(({ accepted }) => !accepted.length).length];
    });
  for (const deal of [...deals, retry]) expect(shapeOf(deal)).toEqual(shapeOf(deals[0]));
  expect(new Set(deals.map((deal) => String(idsOf(deal)))).size).toBe(deals.length);
  expect(new Set(idsOf([...deals[0], ...retry])).size).toBe(8);
  expect(await course.ask('/variety', { rounds: [{ title: 'Named', ...THREE }] })).toMatchObject({
    puzzles: 3,
    shared: 3,
  });
});

it('grades a class by the rounds that were started and count, in the first room that a student played in', async () => {
  const course = await makeCourse(url);
  const [ada, , cy] = course.students;
  const lab = await course.setClass([THREE, { ...THREE, scored: false }, THREE], { groups: ['A'] });
  await expect(course.ask(`/assignments/${lab.id}/rooms`, { group: 'B' })).rejects.toThrow('no-such-group');
  await course.change(lab, { groups: ['A', 'B'] });
  const sit = async (group, options) => {
    const { code } = await course.ask(`/assignments/${lab.id}/rooms`, { group });
    const host = await Player.connect(url, code, { role: 'host', key: course.key });
    const player = await joinRoom(url, ada, code);
    host.room.send('start', { round: 0 });
    const deal = await dealIn(database, code);
    await play(player, deal, options);
    host.room.send('end', {});
    await host.until(() => host.console.rounds[0].state === 'over');
    host.room.send('start', { round: 1 });
    await host.until(() => host.console.rounds[1].state === 'running');
    return { code, score: scoreFor(10, tally(deal, options)) };
  };
  const { code, score } = await sit('A', { count: 2 });
  await expect(joinRoom(url, cy, code)).rejects.toThrow('not-your-group');
  await expect
    .poll(() => cellsOf(course))
    .toEqual([
      ['started', score],
      ['missed', 0],
      ['waiting', null],
    ]);

  await course.ask(`/students/${ada.id}`, { name: ada.name, groups: ['B'] }, 'PUT');
  const second = await sit('B', {});
  expect((await ada.ask()).assignments[0].rooms).toEqual([
    { group: 'A', code },
    { group: 'B', code: second.code },
  ]);
  expect((await cy.ask()).assignments[0].rooms).toEqual([{ group: 'B', code: second.code }]);
  await expect
    .poll(async () => (await ada.ask()).assignments[0].attempts.map(({ done }) => done))
    .toEqual([2, 3]);
  expect((await cellsOf(course))[0]).toEqual(['started', score]);
});

it('refuses what cannot be set, with the cause', async () => {
  const { setHomework, ask, students } = await makeCourse(url);
  const { id, deadline } = await setHomework([THREE]);
  await expect(
    ask(`/assignments/${id}/extensions`, { students: [students[0].id], deadline }, 'PUT'),
  ).rejects.toThrow('extension-too-short');
  await expect(setHomework([THREE], { deadline: 1 })).rejects.toThrow('bad-field');
  await expect(setHomework([{ concepts: ['none'] }])).rejects.toThrow('empty-round');
  await expect(setHomework([{ duel: 'any' }])).rejects.toThrow('duel-as-homework');
  await expect(setHomework([{ puzzles: ['none'] }])).rejects.toThrow('no-such-puzzle');
  await expect(setHomework([{ ...THREE, scored: false }])).rejects.toThrow('nothing-counts');
  await expect(setHomework([{ length: 20 }, { length: 20 }, { length: 1 }])).rejects.toThrow(
    'homework-too-long',
  );
});

it('sets a homework once when its request comes twice', async () => {
  const course = await makeCourse(url);
  const dates = { opensAt: clock.now(), deadline: clock.now() + DAY };
  const [first, again] = await Promise.all([1, 2].map(() => course.setHomework([THREE], dates)));
  const other = await course.setHomework([THREE], { ...dates, title: 'Another' });
  expect(again).toEqual(first);
  expect((await course.ask()).assignments.map(({ id }) => id)).toEqual([first.id, other.id]);
});
