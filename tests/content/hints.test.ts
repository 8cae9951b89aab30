import { hintInEnglish } from '@mergerace/server/english';
import { hintsFor } from '@mergerace/shared/match/hints';
import { toLines } from '@mergerace/shared/merge/lines';
import { merge } from '@mergerace/shared/merge/merge';
import { generate } from '@mergerace/shared/puzzle/generator/generate';
import { judge } from '@mergerace/shared/puzzle/judge';
import { conflictsOf, firstFile, firstStop, oneStop } from '@mergerace/shared/puzzle/puzzle';
import { isProposalRight } from '@mergerace/shared/puzzle/solution';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { parserFor } from '@mergerace/syntax/parser';
import { expect, it } from 'vitest';
import { builtIn, runChecks, sampled } from '../support/simulation.ts';
import { unknownToJudge } from '../support/typing.ts';

const { curated, snippets } = builtIn;
const named = (id) => curated.find((puzzle) => puzzle.id === id);
const hintsOf = (puzzle, index = 0) => hintsFor(puzzle, index).map(hintInEnglish);
const placesIn = (puzzles) =>
  puzzles.flatMap((puzzle) => conflictsOf(puzzle).map((conflict, index) => ({ ...conflict, puzzle, index })));

it('the hints of "Who changed it?" lead from the two changes to the kind of answer', () => {
  expect(hintsOf(named('who-changed-it'))).toEqual([
    'Compare each side with the base. main changed `200` to `320`. It also changed `80` to `70`. feature/tablets only changed `200` to `320`.',
    'The sides disagree about `QUALITY`. Which value was there before?',
    'One side alone is enough.',
  ]);
});

it.each([
  ['f(a)\n', '', 'main deleted this line.'],
  ['f(a)\n', 'f( a )\n', 'main changed only the spacing.'],
  ['f(a)\n', 'f(a, b)\n', 'main only added `, b`.'],
  ['f(a, b)\n', 'f(a)\n', 'main only removed `, b`.'],
  ['x = a\n', 'x = g(a)\n', 'main only changed `a` to `g(a)`.'],
  ['x = a / 2\n', 'x = g(a / 2)\n', 'main rewrote this line as `x = g(a / 2)`.'],
  ['a.id < b.id\n', 'a.due < b.due\n', 'main only changed `id` to `due` in 2 places.'],
  ['', 'if (a) {\n}\n', 'main added 2 lines, among them `if (a) {`.'],
  ['', 'say(`hi there`)\n', 'main added `…hi there…`.'],
  ['', `${'x'.repeat(70)}\n`, 'main added a line.'],
])('the first hint tells how %j became %j', (base, local, sentence) => {
  const puzzle = named('who-changed-it');
  const regions = merge({ base: toLines(base), local: toLines(local), remote: ['other'] });
  const stops = oneStop(firstStop(puzzle), { ...firstFile(puzzle), regions });
  expect(hintsOf({ ...puzzle, stops })[0]).toContain(`. ${sentence} feature/tablets`);
});

it('the first hint of every built-in chunk tells the branches apart, and quotes only what is there', () => {
  const generated = snippets.flatMap((snippet) => [2, 4].map((tier) => generate(snippet, tier, 'hints')));
  for (const { puzzle, index, kind, stop, chunk } of placesIn([
    ...curated,
    ...curated.map(swapSides),
    ...generated,
  ])) {
    if (kind !== 'content') continue;
    const [first] = hintsOf(puzzle, index);
    const [local, remote] = ['local', 'remote'].map((side) =>
      hintsFor(puzzle, index)[0]
        .filter(({ values }) => values?.branch === stop[side].branch)
        .map(({ code, values }) => hintInEnglish([{ code, values: { ...values, branch: '' } }])),
    );
    expect(local.length && remote.length, first).toBeTruthy();
    expect(local, `${puzzle.id}: ${first}`).not.toEqual(remote);
    for (const [, quoted] of first.matchAll(/`…?(.*?)…?`/g))
      expect([chunk.base, chunk.local, chunk.remote].flat().join('\n')).toContain(quoted);
  }
});

it("the key knows the checks' verdict on every proposal, and the last hint follows it", async () => {
  const proposals = placesIn(sampled).filter(({ kind, proposal }) => kind === 'content' && proposal);
  expect(proposals.length).toBeGreaterThan(5);
  for (const { puzzle, index, proposal } of proposals) {
    const { passed } = await judge(puzzle, index, unknownToJudge(puzzle, proposal), runChecks, parserFor);
    expect(isProposalRight(puzzle, index), puzzle.id).toBe(passed);
    expect(isProposalRight(swapSides(puzzle), index), puzzle.id).toBe(passed);
    expect(hintsOf(puzzle, index)[2]).toMatch(passed ? /Approve it\.$/ : /Reject it/);
  }
});

it('the last hint of a clean merge names a line, and no pick', () => {
  const puzzle = named('renamed-helper-new-caller');
  expect(hintsOf(puzzle)[2]).toBe('Choose Edit. One way to mend the file starts at line 10 of RESULT.');
});

it('the first hint says so when the sides differ only in indentation', () => {
  const puzzle = named('py-who-changed-it');
  const regions = merge({ base: ['    go()'], local: ['    stop()'], remote: ['        stop()'] });
  const stops = oneStop(firstStop(puzzle), { ...firstFile(puzzle), regions });
  expect(hintsOf({ ...puzzle, stops })[0]).toContain(
    `only in indentation, and ${stops[0].remote.branch} indents deeper`,
  );
});
