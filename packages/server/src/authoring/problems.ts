// The reader and the proof speak to somebody who writes YAML and declares answers. This says the same to a form.

import type { Problem, ProblemCode } from '@mergerace/shared/authoring/draft';
import { toText } from '@mergerace/shared/merge/lines';
import { judgeFile, type RunChecks } from '@mergerace/shared/puzzle/judge';
import { conflictAt, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { fileWith } from '@mergerace/shared/puzzle/solution';
import { prove } from '../packs/prove.ts';

export function toProblem({ at, message }: ContentError, code: ProblemCode = 'other'): Problem {
  const keys = at.map((key) =>
    typeof key === 'number' ? key : String(key).replace(/^(expect|throws)$/, 'value'),
  );
  return { at: keys, code, values: { message } };
}

/** Each place has one problem at most. */
export async function problemsOfProof(puzzle: Puzzle, runChecks: RunChecks): Promise<Problem[]> {
  const byPlace = new Map<string, Problem>();
  for (const error of await prove(puzzle, runChecks)) {
    const problem = await explain(puzzle, error, runChecks);
    byPlace.set(problem.at.join(), problem);
  }
  // A wrong solution makes every combination with it fail, which says nothing more.
  if ([...byPlace.values()].some(({ code }) => code === 'wrong-solution')) byPlace.delete('answers');
  return [...byPlace.values()];
}

/** The place of a complaint says what it is about. */
async function explain(puzzle: Puzzle, error: ContentError, runChecks: RunChecks): Promise<Problem> {
  const [first, index, field, number] = error.at;
  if (first !== 'answers') return toProblem(error, 'side-fails');
  if (typeof index !== 'number' || field === 'accepted')
    return {
      at: ['answers'],
      code: conflictAt(puzzle, 0).kind === 'broken' ? 'side-suffices' : 'chunks-depend',
    };
  if (field !== 'solutions')
    return toProblem(error, field === 'mistakes' ? 'uncaught-mistake' : 'not-broken');
  const { file } = fileWith(puzzle, index, puzzle.key.answers[index]?.solutions[Number(number)] ?? []);
  return { ...toProblem(error, 'wrong-solution'), verdict: await judgeFile(puzzle, toText(file), runChecks) };
}
