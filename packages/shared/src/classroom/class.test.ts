import { describe, expect, it } from 'vitest';
import { lastDeadline } from '../match/clock.ts';
import { gistOf } from '../match/marking.ts';
import { RULES } from '../match/rules.ts';
import { puzzleFor } from '../match/state.ts';
import { viewFor } from '../match/view.ts';
import { readCode } from '../protocol/room-code.ts';
import { puzzleAccepting } from '../puzzle/puzzle.fixture.ts';
import { firstStop } from '../puzzle/puzzle.ts';
import { applyClassEvent, createClass } from './class.ts';
import { debriefOf } from './debrief.ts';
import { RoundPlan } from './plan.ts';
import { cellsOf, roundOf, STUCK_AFTER_MS, scoreOf, topPlaces } from './progress.ts';
import { reportOf } from './report.ts';
import { learnerView, projectorView } from './views.ts';

const deal = ['a', 'b', 'c', 'd'].map((id) => puzzleAccepting([['local']], { id }));
const RIGHT = 'export const v0 = 1;';
const WRONG = 'export const v0 = 2;';
const refused = (code) => expect.objectContaining({ code });

/** A class with `size` learners, whose first round began at time 0. */
function classOf(size, plans = [{}], scoring = 'speed') {
  const rounds = plans.map((plan) => ({ plan: RoundPlan.parse({ title: 'Round', ...plan }), deal }));
  const room = {
    state: createClass({ title: 'Class', scoring, rules: RULES, hostHash: '', at: 0, rounds }),
    now: -3000,
    round: 0,
    match: () => room.state.rounds[room.round].match,
    record(event) {
      room.state = applyClassEvent(room.state, { at: room.now, ...event });
    },
    play: (event) => room.record({ type: 'played', round: room.round, event: { at: room.now, ...event } }),
    start(round) {
      room.round = round;
      room.record({ type: 'started', round });
      room.now += 3000;
      for (const { id, number } of room.state.roster.seats)
        room.play({ type: 'enter', racer: id, sides: number });
    },
    move(racer, action, report) {
      const { pr, step } = room.match().racers[racer];
      room.play({ type: 'move', racer, move: { pr, step, ...action }, report });
    },
    /** Goes on to the next chunk, and answers it. */
    answer(racer, text) {
      if (room.match().racers[racer].stage === 'landed') room.move(racer, { action: 'next' });
      if (room.match().racers[racer].stage === 'merge') room.move(racer, { action: 'auto-merge' });
      room.now += viewFor(room.match(), racer, room.now).waitMs;
      room.move(racer, { action: 'resolve', resolution: { text } }, { passed: text === RIGHT, checks: [] });
    },
  };
  for (let number = 0; number < size; number++)
    room.record({ type: 'joined', nickname: `n${number}`, keyHash: `k${number}` });
  room.start(0);
  return room;
}

describe('the clock', () => {
  it('stands still in a pause, for the deadline and for the speed bonus', () => {
    const [paused, plain] = [classOf(1, [{ seconds: 60 }]), classOf(1, [{ seconds: 60 }])];
    paused.play({ type: 'pause' });
    expect(() => paused.answer('p1', RIGHT)).toThrow('paused');
    paused.now += 600_000;
    paused.play({ type: 'gap', from: 1000 });
    paused.play({ type: 'resume' });
    expect(paused.match().endsAt - paused.now).toBe(60_000);
    for (const room of [paused, plain]) room.answer('p1', RIGHT);
    expect([paused, plain].map((room) => room.match().racers.p1.score)).toEqual([150, 150]);
  });

  it('runs on for the one learner who was given more time', () => {
    const room = classOf(2, [{ seconds: 60 }]);
    room.play({ type: 'extend', ms: 10_000 });
    room.play({ type: 'extend', ms: 30_000, racer: 'p2' });
    room.now = 70_001;
    expect(() => room.answer('p1', RIGHT)).toThrow('time-up');
    room.answer('p2', RIGHT);
    expect(lastDeadline(room.match())).toBe(100_000);
  });

  it('gives nothing for speed or streak when scoring is by accuracy', () => {
    const room = classOf(2, [{}], 'accuracy');
    for (const _ of deal) room.answer('p1', RIGHT);
    for (const _ of deal) {
      room.now += 60_000;
      room.answer('p2', RIGHT);
    }
    expect(['p1', 'p2'].map((id) => scoreOf(room.state.rounds, id))).toEqual([400, 400]);
  });
});

it('puts any two of eight neighbours on opposite sides for at least half of four puzzles', () => {
  const match = classOf(1).match();
  const sides = (number) =>
    deal.map((_, pr) => firstStop(puzzleFor(match, { sides: number }, pr)).local.branch);
  for (let first = 0; first < 16; first++) {
    expect(sides(first)[0]).not.toBe(sides(first + 1)[0]);
    for (let other = first + 1; other < first + 8; other++)
      expect(sides(first).filter((branch, pr) => branch !== sides(other)[pr]).length).toBeGreaterThanOrEqual(
        2,
      );
  }
});

describe('the debrief', () => {
  it('counts the same text as the same pick, whichever side a learner had it on', () => {
    const room = classOf(3);
    for (const id of ['p1', 'p2']) room.answer(id, RIGHT);
    room.answer('p3', WRONG);
    const { groups } = debriefOf(room.state, 0, 0).chunks[0];
    expect(groups.map(({ pick, firstTries, right }) => [pick, firstTries, right])).toEqual([
      ['local', 2, true],
      ['remote', 1, false],
      ['both-local-first', 0, false],
      ['both-remote-first', 0, false],
    ]);
  });

  it.each([
    ['a.py', [true, false]],
    [undefined, [true, true]],
  ])('a ruling with the path %s accepts %j of two answers that differ in indentation', (path, accepted) => {
    const room = classOf(2);
    const answers = [
      ['if a:', '    b()'],
      ['if a:', 'b()'],
    ];
    for (const [index, lines] of answers.entries()) room.answer(`p${index + 1}`, lines.join('\n'));
    room.play({ type: 'end' });
    room.play({ type: 'ruling', pr: 0, chunk: 0, gist: gistOf(answers[0], path), path, accepted: true });
    const racers = Object.values(room.match().racers);
    expect(racers.map(({ plays }) => plays[0][0].attempts[0].report.passed)).toEqual(accepted);
  });

  it('groups typed answers, and scores follow a ruling and its reversal', () => {
    const room = classOf(3, [{}], 'accuracy');
    room.answer('p1', 'let  mine = 1;');
    room.answer('p2', '  let mine = 1;\n\n');
    room.answer('p3', 'let other = 1;');
    room.answer('p1', RIGHT);
    room.answer('p1', RIGHT);
    const rule = (accepted) =>
      room.play({ type: 'ruling', pr: 0, chunk: 0, gist: gistOf(['let mine = 1;']), accepted });
    const scores = () => ['p1', 'p2', 'p3'].map((id) => scoreOf(room.state.rounds, id));
    const typed = () => debriefOf(room.state, 0, 0).chunks[0].groups.filter(({ pick }) => !pick);
    expect(() => rule(true)).toThrow(refused('out-of-turn'));

    room.play({ type: 'end' });
    const [{ id }] = typed();
    rule(true);
    expect(typed()).toMatchObject([
      { id, firstTries: 2, right: true, accepted: true },
      { firstTries: 1, right: false },
    ]);
    expect([scores(), reportOf(room.state).right]).toEqual([[200, 100, 0], 3]);
    rule(false);
    expect([scores(), reportOf(room.state).right]).toEqual([[100, 0, 0], 1]);
  });
});

it('marks as stuck someone who is slow, or has missed twice', () => {
  const room = classOf(3);
  room.answer('p1', RIGHT);
  for (const _ of [1, 2]) room.answer('p2', WRONG);
  const first = (now) => ['p1', 'p2', 'p3'].map((id) => cellsOf(room.state.rounds[0], id, now)[0]);
  expect(first(room.now)).toEqual(['right', 'stuck', 'working']);
  expect(first(STUCK_AFTER_MS + 1)).toEqual(['right', 'stuck', 'stuck']);
});

it('never shows the lower half of a class, a warm-up score or an unrevealed answer on the projector', () => {
  const room = classOf(4, [{ scored: false }, {}]);
  room.answer('p4', RIGHT);
  expect(projectorView(room.state, { round: 0, pr: 0 })).toMatchObject({
    top: [],
    debrief: null,
    landed: [3, 1, 0, 0, 0],
  });
  room.play({ type: 'end' });
  room.start(1);
  for (const id of ['p1', 'p1', 'p1', 'p2', 'p2', 'p3', 'p4']) room.answer(id, RIGHT);
  expect(projectorView(room.state, null).top.map(({ nickname }) => nickname)).toEqual(['n0', 'n1']);
  const leaders = topPlaces(room.state, room.state.rounds);
  expect(Object.keys(learnerView(room.state, room.state.roster.seats[3], { leaders }, 0).seats)).toEqual([
    'p4',
    'p1',
    'p2',
  ]);
});

it('leaves the remaining rounds open as homework, each learner at their own, until the deadline', () => {
  const room = classOf(2, [{}, { terminal: true }, { seconds: 60, opponent: 'mid' }, {}, {}]);
  expect(() => room.record({ type: 'homework', deadline: 1e9 })).toThrow('round-running');
  room.play({ type: 'end' });
  room.record({ type: 'skipped', round: 3, skipped: true });
  room.record({ type: 'homework', deadline: 1e9 });

  room.round = 2;
  room.now = 1e8;
  for (const racer of ['p1', 'p2']) room.play({ type: 'enter', racer, sides: 0 });
  for (const _ of deal) room.answer('p1', RIGHT);
  room.move('p1', { action: 'next' });
  expect(['p1', 'p2'].map((id) => roundOf(room.state, id))).toEqual([4, 2]);
  room.now = 1e9 + 1;
  expect(() => room.answer('p2', RIGHT)).toThrow('deadline-passed');
});

it.each(['kq7m2x', ' K07 M2X ', 'ko7-mzx', 'КО7М2Х', 'ＫＱ７Ｍ２Ｘ', 'http://10.0.0.2:2567/c/K07M2X?x=1'])(
  'reads the code %j',
  (typed) => {
    expect(readCode(typed)).toBe('K07M2X');
  },
);
