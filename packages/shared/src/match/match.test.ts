import { describe, expect, it } from 'vitest';
import { PICKS } from '../merge/resolution.ts';
import { afterStep, toStep } from '../protocol/sent-view.ts';
import { puzzleAccepting } from '../puzzle/puzzle.fixture.ts';
import { firstStop, oneStop } from '../puzzle/puzzle.ts';
import { PROVEN } from '../puzzle/verdict.ts';
import { Random } from '../random.ts';
import { applyEvent } from './match.ts';
import { reviewFor } from './review.ts';
import { RULES } from './rules.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { createMatch } from './state.ts';
import { viewFor } from './view.ts';

const keyed = (count, id) => puzzleAccepting(Array(count).fill(['local']), { id });

/** Racer "a" in a match with "b". Local is right, and remote is wrong. */
function race(deal, settings = {}) {
  const game = {
    match: createMatch(
      { settings: { ...DEFAULT_SETTINGS, ...settings }, rules: RULES, deal },
      ['a', 'b'],
      1000,
    ),
    now: 1000,
    view: () => viewFor(game.match, 'a', game.now),
    statuses: () => game.view().chunks.map(({ status }) => status),
    move(action, { after = 0, report, advice, ...position } = {}) {
      const { pr, step } = game.view();
      game.match = applyEvent(game.match, {
        type: 'move',
        racer: 'a',
        at: game.now + after,
        move: { pr, step, ...position, ...action },
        report,
        advice,
      });
      game.now += after;
      return game;
    },
    merge: (options) => game.move({ action: 'auto-merge' }, options),
    pick(pick, after = game.view().waitMs) {
      const checks = [
        { name: 'fine' },
        { name: 'a check', failure: pick === 'local' ? undefined : { expected: '1', actual: '2' } },
      ];
      return game.move(
        { action: 'resolve', resolution: { pick } },
        { after, report: { passed: pick === 'local', checks } },
      );
    },
  };
  return game;
}
const refused = (code) => expect.objectContaining({ code });

describe('a pull request', () => {
  it('lands when every chunk is right, and the next one follows', () => {
    const game = race([keyed(2), keyed(1)])
      .merge()
      .pick('local');
    expect(game.view()).toMatchObject({ stage: 'resolve', current: 1 });
    expect(game.pick('local').view().stage).toBe('landed');
    expect(game.move({ action: 'next' }).view()).toMatchObject({ pr: 1, step: 0, stage: 'merge' });
  });

  it('lands on auto-merge when it is clean', () => {
    expect(
      race([
        {
          ...keyed(1),
          stops: oneStop(firstStop(keyed(1)), { path: 'a.js', regions: [], conflicts: [] }),
          key: { checks: [], modules: {}, answers: [] },
        },
      ])
        .merge()
        .view().stage,
    ).toBe('landed');
  });

  it('goes to FIXING only after the last chunk, and waits before it takes a fix', () => {
    const game = race([keyed(2)])
      .merge()
      .pick('remote');
    expect(game.view().stage).toBe('resolve');
    expect(game.pick('local').view()).toMatchObject({ stage: 'fix', current: 0, waitMs: RULES.fixWaitMs });
    expect(() => game.pick('local', RULES.fixWaitMs - 1)).toThrow(refused('too-early'));
    expect(game.pick('local').statuses()).toEqual(['fixed', 'right']);
    expect(game.view().stage).toBe('landed');
  });

  it('shows the answer to wrong chunks past the second, and to a fix missed twice', () => {
    const game = race([keyed(4)])
      .merge()
      .pick('remote')
      .pick('remote')
      .pick('remote')
      .pick('remote');
    expect(game.statuses()).toEqual(['wrong', 'wrong', 'revealed', 'revealed']);
    expect(game.pick('remote').statuses()[0]).toBe('wrong');
    expect(game.pick('remote').view().chunks[0]).toMatchObject({
      status: 'revealed',
      lines: ['export const v0 = 1;'],
    });
    expect(game.pick('local').view().stage).toBe('landed');
  });

  it('leaves the other racers where they were when one finishes', () => {
    const { match } = race([keyed(1)])
      .merge()
      .pick('local')
      .move({ action: 'next' });
    expect([match.racers.a.stage, match.racers.b.stage, match.over]).toEqual(['done', 'merge', false]);
  });
});

describe('a move', () => {
  it.each([
    ['repeated', (game) => game.merge().merge({ step: 0 })],
    ['out-of-turn', (game) => game.merge({ step: 1 })],
    ['out-of-turn', (game) => game.merge({ pr: 1 })],
    ['out-of-turn', (game) => game.pick('local')],
    ['out-of-turn', (game) => game.merge().move({ action: 'next' })],
    ['out-of-turn', (game) => game.merge({ after: 300_001 })],
    ['too-early', (game) => game.merge({ after: -1 })],
    ['not-allowed', (game) => game.merge().move({ action: 'hint' })],
  ])('is refused as %s (%#)', (code, play) => {
    expect(() => play(race([keyed(2), keyed(1)]))).toThrow(refused(code));
  });

  it('has no deadline when untimed', () => {
    expect(
      race([keyed(1)], { seconds: 0 })
        .merge({ after: 1e9 })
        .view().stage,
    ).toBe('resolve');
  });
});

describe('the score', () => {
  const scoreOf = (game) => game.match.racers.a.score;

  it('rewards speed and streak', () => {
    const game = race([keyed(3)])
      .merge()
      .pick('local', 0)
      .pick('local', 15_000)
      .pick('local', 60_000);
    expect(game.view().chunks.map(({ points }) => points)).toEqual([150, 135, 120]);
  });

  it('charges for a wrong first try, pays nothing for its fix, and stays above zero', () => {
    expect(
      scoreOf(
        race([keyed(2)])
          .merge()
          .pick('local')
          .pick('remote')
          .pick('local'),
      ),
    ).toBe(70);
    expect(
      scoreOf(
        race([keyed(1)])
          .merge()
          .pick('remote'),
      ),
    ).toBe(0);
  });

  it('gives little for an open chunk, and no streak', () => {
    expect(
      race([puzzleAccepting([PICKS])])
        .merge()
        .pick('local').match.racers.a,
    ).toMatchObject({ score: 15, streak: 0 });
  });

  it('falls with each hint, of which there are three', () => {
    const game = race([keyed(1)], { hints: true }).merge();
    for (const step of [1, 2, 3])
      expect(game.move({ action: 'hint' }).view().chunks[0].hints).toHaveLength(step);
    expect(() => game.move({ action: 'hint' })).toThrow(refused('not-allowed'));
    expect(scoreOf(game.pick('local'))).toBe(38);
  });
});

describe('a view', () => {
  it('is the same whatever the answers are, until a chunk is settled', () => {
    const [one, other] = [['local'], ['both-remote-first']].map((picks) =>
      race([puzzleAccepting([picks, picks])])
        .merge()
        .view(),
    );
    expect(one).toEqual(other);
  });

  it('names the checks of a proven pick on landing, and no passing check before', () => {
    const right = [{ action: 'resolve', resolution: { pick: 'local' } }, { report: PROVEN }];
    const game = race([keyed(3)])
      .merge()
      .pick('local')
      .move(...right);
    const checks = () => game.view().chunks.map(({ report }) => report?.checks);
    expect(checks()).toEqual([[], [], undefined]);
    game.move(...right);
    expect(checks()).toEqual([[], [], [{ name: 'a check' }]]);
  });

  it('is rebuilt whole from the steps that a client is sent, whatever the racer does', () => {
    const random = new Random('steps');
    let spared = 0;
    for (let round = 0; round < 200; round++) {
      const game = race([keyed(4)], { hints: true, ask: true, seconds: 0 });
      let held = game.view();
      while (held.stage !== 'done') {
        const chunk = held.chunks[held.current];
        const advice = {
          lines: ['x'],
          confidence: 0.5,
          strategy: 's',
          reason: 'r',
          sure: random.chance(0.5),
        };
        if (!chunk) game.move({ action: held.stage === 'merge' ? 'auto-merge' : 'next' });
        else if (chunk.hints.length < 3 && random.chance(0.2)) game.move({ action: 'hint' });
        else if (held.stage === 'resolve' && !chunk.advice && random.chance(0.2))
          game.move({ action: 'ask' }, { advice, report: { passed: random.chance(0.5), checks: [] } });
        else game.pick(random.oneOf(['local', 'remote']));
        const step = toStep(game.view(), JSON.stringify);
        spared += step.chunks.filter((sent) => sent === null).length;
        held = afterStep(held, step);
        expect(held).toEqual(game.view());
      }
    }
    expect(spared).toBeGreaterThan(1000);
  });

  it('holds no explanation, hint, source of a check or later puzzle', () => {
    const game = race([keyed(2, 'first'), keyed(1, 'later')])
      .merge()
      .pick('remote');
    expect(JSON.stringify(game.view())).not.toMatch(/Why|Nudge|Title|secretSource|later|fine/);
    expect(JSON.stringify(game.pick('local').pick('local').view())).toMatch(/Why 0.*Why 1.*Title of first/);
  });
});

describe('the review', () => {
  const entrants = [
    { id: 'b', nickname: 'B', level: null },
    { id: 'a', nickname: 'A', level: 'senior' },
  ];

  it('does not exist while the match runs', () => {
    expect(() => reviewFor(race([keyed(1)]).match, 'a', entrants)).toThrow('once it is over');
  });

  it('ranks by score, and shows what the AI did', () => {
    const { match } = race([keyed(1)])
      .merge()
      .pick('local', 3000);
    const { standings, puzzles } = reviewFor(applyEvent(match, { type: 'end', at: 5000 }), 'b', entrants);
    expect(standings).toMatchObject([
      { id: 'a', right: 1, timeMs: 3000 },
      { id: 'b', tried: 0, timeMs: null },
    ]);
    expect(puzzles[0].chunks[0]).toMatchObject({
      accepted: ['local'],
      attempts: [],
      opponents: [{ level: 'senior' }],
    });
  });
});

describe("the AI's advice", () => {
  const advice = (sure) => ({
    lines: ['export const v0 = 1;'],
    confidence: 0.5,
    strategy: 'a-rule',
    reason: '',
    sure,
  });
  const ask = (game, findings) => {
    const move = { pr: 0, step: game.view().step, action: 'ask' };
    game.match = applyEvent(game.match, { type: 'move', racer: 'a', at: game.now, move, ...findings });
    return game;
  };

  it('is applied when sure, for half the points, and can be wrong', () => {
    const outcome = (passed) =>
      ask(race([keyed(1)]).merge(), { advice: advice(true), report: { passed, checks: [] } }).view();
    expect([outcome(true), outcome(false)]).toMatchObject([
      { stage: 'landed', chunks: [{ points: 75 }] },
      { stage: 'fix' },
    ]);
  });

  it('leaves the choice to the player when unsure, at the same cost, once a chunk', () => {
    const game = ask(race([keyed(1)]).merge(), { advice: advice(false) });
    expect(() => ask(game, { advice: advice(false) })).toThrow(refused('not-allowed'));
    expect(game.pick('local').match.racers.a.plays[0][0]).toMatchObject({
      points: 75,
      attempts: [{ strategy: 'a-rule' }],
    });
  });

  it('can be turned off', () => {
    expect(() => ask(race([keyed(1)], { ask: false }).merge(), { advice: advice(false) })).toThrow(
      refused('not-allowed'),
    );
  });
});

it('allows for a slow line in the speed bonus, up to a cap', () => {
  const elapsed = (lagMs) => {
    const move = { pr: 0, step: 1, action: 'resolve', resolution: { pick: 'local' } };
    const event = { type: 'move', racer: 'a', at: 4000, move, report: { passed: true, checks: [] }, lagMs };
    return applyEvent(race([keyed(1)]).merge().match, event).racers.a.plays[0][0].attempts[0].elapsedMs;
  };
  expect([0, 200, 5000].map(elapsed)).toEqual([3000, 2800, 2700]);
});

it('charges no chunk for the wait for a runtime to start', () => {
  const resolve = (match, step, at, waitedMs) => {
    const move = { pr: 0, step, action: 'resolve', resolution: { pick: 'local' } };
    return applyEvent(match, { type: 'move', racer: 'a', at, move, report: PROVEN, waitedMs });
  };
  const { plays } = resolve(resolve(race([keyed(2)]).merge().match, 1, 2000, 5000), 2, 7500).racers.a;
  expect(plays[0].map(({ attempts }) => attempts[0].elapsedMs)).toEqual([1000, 500]);
});
