import { firstFile, firstStop, oneStop, type Puzzle, versionsOf } from '../puzzle/puzzle.ts';
import { modelFile } from '../puzzle/solution.ts';

/** A puzzle as a terminal round judges and shows it: the whole file is its one conflict. */
export function asWholeFile(puzzle: Puzzle): Puzzle {
  const file = firstFile(puzzle);
  const why = puzzle.key.answers.map((answer) => answer.why).join(' ');
  return {
    ...puzzle,
    stops: oneStop(firstStop(puzzle), {
      ...file,
      regions: [{ kind: 'chunk', ...versionsOf(file) }],
      conflicts: [{ kind: 'whole-file', proposal: null }],
    }),
    key: { ...puzzle.key, answers: [{ accepted: [], solutions: [modelFile(puzzle)], mistakes: [], why }] },
  };
}
