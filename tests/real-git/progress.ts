import { progressIn } from '@mergerace/git/exercise/progress';
import { judgeFile } from '@mergerace/shared/puzzle/judge';
import { runChecks } from '../support/checks.ts';

export const progressOf = (exercise) =>
  progressIn(exercise, (text) => judgeFile(exercise.puzzle, text, runChecks));
