import { versionOf } from '../merge/merge.ts';
import { modelFile, type Puzzle } from '../puzzle/puzzle.ts';

/** A puzzle with the whole file as its one chunk, which is how a terminal round judges and shows it. */
export function asWholeFile(puzzle: Puzzle): Puzzle {
  const { regions, answers } = puzzle;
  const [base, local, remote] = [
    versionOf(regions, 'base'),
    versionOf(regions, 'local'),
    versionOf(regions, 'remote'),
  ];
  const solution = modelFile(puzzle);
  return {
    ...puzzle,
    kind: 'broken',
    regions: [{ kind: 'chunk', base, local, remote }],
    proposals: [null],
    answers: [
      { accepted: [], solutions: [solution], mistakes: [], why: answers.map(({ why }) => why).join(' ') },
    ],
  };
}
