import { applyEvent } from '@mergerace/shared/match/match';
import { RULES } from '@mergerace/shared/match/rules';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { createMatch } from '@mergerace/shared/match/state';
import { viewFor } from '@mergerace/shared/match/view';
import { afterStep, toStep } from '@mergerace/shared/protocol/sent-view';
import { firstFile, firstStop, oneStop } from '@mergerace/shared/puzzle/puzzle';
import { PROVEN } from '@mergerace/shared/puzzle/verdict';
import { WHOLE_LIMITS } from '@mergerace/shared/puzzle/whole/merge-file';
import { expect, it } from 'vitest';
import { readMerge, wideMerge } from '../support/wide-merge.ts';

/** The size of what is sent after each right pick but the last, which lands the merge and explains it. */
function stepSizes(puzzle) {
  let match = createMatch({ settings: DEFAULT_SETTINGS, rules: RULES, deal: [puzzle] }, ['a'], 0);
  const play = (step, action) => {
    const before = viewFor(match, 'a', 0);
    match = applyEvent(match, {
      type: 'move',
      at: 0,
      racer: 'a',
      move: { pr: 0, step, ...action },
      report: PROVEN,
    });
    const sent = toStep(viewFor(match, 'a', 0), String);
    expect(afterStep(before, sent)).toEqual(viewFor(match, 'a', 0));
    return JSON.stringify(sent).length;
  };
  play(0, { action: 'auto-merge' });
  return puzzle.key.answers
    .slice(1)
    .map((_, index) => play(index + 1, { action: 'resolve', resolution: { pick: 'local' } }));
}

it('a move in a merge of 20 files costs no more to send than one in a file of four chunks', () => {
  const [wide, four] = [readMerge(wideMerge(20)), readMerge(wideMerge(4))];
  const { files } = firstStop(four);
  const joined = {
    path: firstFile(four).path,
    regions: files.flatMap(({ regions }) => regions),
    conflicts: files.flatMap(({ conflicts }) => conflicts),
  };
  const oneFile = { ...four, tier: 3, stops: oneStop(firstStop(four), joined) };
  expect(Math.max(...stepSizes(wide))).toBeLessThanOrEqual(Math.min(...stepSizes(oneFile)));
});

const withBase = (base) => ({ ...wideMerge(1), base: { ...wideMerge(1).base, ...base } });
const many = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [`${number}.txt`, text]));
const commit = { message: 'One more', files: {} };

it.for([
  ['files', withBase(many(WHOLE_LIMITS.files, 'x')), /41 files, and the limit is 40/],
  ['conflicts', wideMerge(WHOLE_LIMITS.conflicts + 1, 1), /21 conflicts, and the limit is 20/],
  ['characters', withBase(many(5, 'x'.repeat(240_000))), /characters, and the limit is 1000000/],
  [
    'commits',
    { ...wideMerge(1), operation: 'rebase', remote: { branch: 'topic', commits: Array(5).fill(commit) } },
    /<=4/,
  ],
  ['spellings of a path', withBase({ 'a.txt': '', 'A.txt': '' }), /one file on Windows and macOS/],
])('refuses a whole merge with too many %s', ([, written, cause]) => {
  expect(() => readMerge(written)).toThrow(cause);
});
