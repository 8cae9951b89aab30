import { applyEvent } from '@mergerace/shared/match/match';
import { RULES } from '@mergerace/shared/match/rules';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { createMatch } from '@mergerace/shared/match/state';
import { toLines, toText } from '@mergerace/shared/merge/lines';
import { importedPuzzle } from '@mergerace/shared/puzzle/imported';
import { judge, judgeFile } from '@mergerace/shared/puzzle/judge';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { describeFailure, faulted, PROVEN, UNRECOGNISED } from '@mergerace/shared/puzzle/verdict';
import { parserFor } from '@mergerace/syntax/parser';
import { describe, expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';

const { url, library } = await serveKnownDeals();
const puzzle = library.packs[0].curated.find(({ id }) => id === 'java-equals-either-way-round');
const UNLISTED = 'return java.util.Objects.equals(role, "editor");';
const typed = (puzzle, text) => judge(puzzle, 0, toLines(text), undefined, parserFor);

describe('typed text in a proved puzzle', () => {
  it.each([puzzle, swapSides(puzzle)])('has the outcome of the tested text with its tree', async (dealt) => {
    expect((await typed(dealt, 'return "editor" /* never null */\n  .equals( role ); // safe')).passed).toBe(
      true,
    );
    expect(describeFailure(await typed(dealt, 'return role\n.equals("editor");'))).toMatch(
      /"a guest is turned away" fails: .*NullPointerException/,
    );
  });

  it.each([UNLISTED, 'return "editor ".equals(role);', '// return "editor".equals(role);', 'return ((', ''])(
    'is not recognised as %j',
    async (text) => expect(await typed(puzzle, text)).toEqual(UNRECOGNISED),
  );
});

describe('typed text in an imported puzzle', () => {
  const imported = (path, base, local, remote) => {
    const side = (text) => ({ branch: 'b', message: 'm', text });
    const answers = [{ recorded: remote }];
    return importedPuzzle('id', {
      tier: 2,
      commit: '0',
      path,
      base,
      local: side(local),
      remote: side(remote),
      answers,
    });
  };

  it.each([
    ['a.js', 'f(1, "a b");', 'f(\n  1, // one\n  "a b"\n);', 'f(1, "a  b");'],
    ['a.py', 'if a:\n    f(1)\n    g()', 'if a:\n  f(\n1)  # one\n  g()', 'if a:\n    f(1)\ng()'],
    ['a.go', 'func f() { g(1, 2) }', 'func f() {\n\tg(1,\n2) // two\n}', 'func f() { g(2, 1) }'],
    ['a.yaml', 'a: |\n  x\n  y\nb: 1', 'a: |\n  x\n  y\nb: 1 # one', 'a: |\n  x\n   y\nb: 1'],
  ])('may differ from the commit in layout and comments alone: %s', async (path, committed, same, other) => {
    const puzzle = imported(path, 'base\n', 'local\n', `${committed}\n`);
    expect((await typed(puzzle, same)).passed).toBe(true);
    expect((await judgeFile(puzzle, same, undefined, parserFor)).passed).toBe(true);
    expect((await typed(puzzle, other)).passed).toBe(false);
  });

  it('must have the comment, where the conflict is about that', async () => {
    const puzzle = imported('a.js', 'f(); // a\n', 'f(); // b\n', 'f(); // c\n');
    expect((await typed(puzzle, 'f();')).passed).toBe(false);
    expect((await typed(puzzle, 'f( ); // c')).passed).toBe(true);
  });
});

describe('an answer that is not recognised', () => {
  const WRONG = faulted({ kind: 'crash', message: '' });
  /** Gets a first puzzle right, and then gives these verdicts on a second, ten seconds apart. */
  function after(...reports) {
    let match = createMatch({ settings: DEFAULT_SETTINGS, rules: RULES, deal: [puzzle, puzzle] }, ['me'], 0);
    let at = 0;
    const move = (action, report) => {
      const { pr, step } = match.racers.me;
      at += report ? 10_000 : 0;
      const move = { pr, step, action, resolution: { text: 'x' } };
      match = applyEvent(match, { type: 'move', racer: 'me', at, move, report });
    };
    move('auto-merge');
    move('resolve', PROVEN);
    move('next');
    move('auto-merge');
    for (const report of reports) move('resolve', report);
    return match.racers.me;
  }

  it('loses no points and no streak, and the answer is shown after three', () => {
    const { score, streak } = after();
    expect(after(UNRECOGNISED)).toMatchObject({ score, streak, stage: 'fix' });
    expect(after(UNRECOGNISED, UNRECOGNISED, UNRECOGNISED)).toMatchObject({ score, streak, stage: 'landed' });
  });

  it('leaves the first try to come, with the clock running and a guess as costly as ever', () => {
    expect(after(UNRECOGNISED, PROVEN).score).toBeGreaterThan(after().score + RULES.keyed);
    expect(after(UNRECOGNISED, PROVEN).score).toBeLessThan(after(PROVEN).score);
    expect(after(UNRECOGNISED, WRONG, PROVEN)).toMatchObject({ score: after(WRONG).score, streak: 0 });
  });

  it.each([false, true])(
    'goes to the host, who accepts it and takes that back; terminal: %s',
    async (terminal) => {
      const { host, code } = await hostClass(url, [{ puzzles: [puzzle.id], terminal }]);
      const learner = await Player.join(url, code);
      host.room.send('start', { round: 0 });
      if (terminal) {
        await learner.until(() => learner.state.phase === 'racing');
        const text = toText(modelFile(puzzle)).replace(/return .*/, UNLISTED);
        const submission = { code: learner.state.tasks.code, puzzle: puzzle.id, text };
        expect(await post(url, 'submissions', submission)).toMatchObject(UNRECOGNISED);
        await learner.until(() => learner.state.tasks.puzzles[0].unrecognised);
      } else {
        await learner.until(() => learner.view);
        await learner.move({ action: 'auto-merge' });
        const view = await learner.move({ action: 'resolve', resolution: { text: UNLISTED } });
        expect(view).toMatchObject({
          puzzle: { proved: true },
          chunks: [{ report: UNRECOGNISED, points: 0 }],
        });
      }

      host.room.send('end', {});
      await host.until(() => host.console.rounds[0].state === 'over');
      host.room.send('focus', { round: 0, pr: 0 });
      const group = () => host.console.debrief?.chunks[0].groups.find(({ pick }) => !pick);
      await host.until(group);
      expect(group()).toMatchObject({ right: false, report: UNRECOGNISED });
      for (const accepted of [true, false]) {
        host.room.send('accept', { round: 0, pr: 0, chunk: 0, group: group().id, accepted });
        await host.until(() => group().right === accepted && host.console.learners[0].score > 0 === accepted);
      }
    },
  );
});
