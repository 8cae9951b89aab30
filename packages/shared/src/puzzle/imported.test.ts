import { expect, it } from 'vitest';
import { importedPuzzle } from './imported.ts';
import { firstFile } from './puzzle.ts';
import { modelResolution } from './solution.ts';
import { swapSides } from './swap.ts';

const puzzleRecording = (recorded, tier, localText = 'a = 1\n') =>
  importedPuzzle('id', {
    source: 'imported',
    title: 'Title',
    tier,
    path: 'a.js',
    commit: 'c'.repeat(40),
    crlf: false,
    base: 'a = 0\n',
    local: { branch: 'main', message: 'One', text: localText },
    remote: { branch: 'topic', message: 'Two', text: 'a = 2\n' },
    answers: [{ recorded }],
  });

it.each([
  ['a = 2\n', 2, ['remote'], 'kept the lines of topic'],
  ['a = 2\na = 1\n', 2, ['both-remote-first'], 'kept both, with the lines of topic first'],
  ['a = 3\n', 4, [], 'wrote lines that neither branch has'],
  ['', 4, [], 'kept nothing of either branch'],
])('%j makes a puzzle of tier %i that accepts %j', (recorded, tier, accepted, why) => {
  expect(puzzleRecording(recorded, tier).key.answers).toMatchObject([
    { accepted, why: expect.stringContaining(why) },
  ]);
});

it('accepts a pick that differs in whitespace, and shows what was committed', () => {
  const puzzle = puzzleRecording('  a=1\n', 2);
  expect(puzzle.key.answers[0].accepted).toEqual(['local']);
  expect(modelResolution(puzzle, 0)).toEqual(['  a=1']);
});

it('a missing last newline changes sides with its text', () => {
  const puzzle = puzzleRecording('a = 1\n', 2, 'a = 1');
  expect(firstFile(puzzle).endings.unterminated).toEqual(['local']);
  expect(firstFile(swapSides(puzzle)).endings.unterminated).toEqual(['remote']);
});

it('cuts a puzzle of format 1 into the chunks that it was written for, where git now gives more', () => {
  const side = (branch, text) => ({ branch, message: branch, text });
  const file = {
    source: 'imported',
    title: 'Title',
    tier: 4,
    path: 'a.txt',
    commit: 'c'.repeat(40),
    crlf: false,
    base: 'a\nc\nc\nd\n',
    local: side('main', 'c\na\nc\n'),
    remote: side('topic', 'b\nc\n'),
    answers: [{ recorded: 'z\n' }],
  };
  expect(importedPuzzle('id', file, 1).key.answers).toHaveLength(1);
  expect(() => importedPuzzle('id', file, 2)).toThrow('has 2 chunk(s)');
});
