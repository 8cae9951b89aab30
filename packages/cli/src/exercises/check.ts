import { openExercise } from '@mergerace/git/exercise/exercise';
import { standingIn } from '@mergerace/git/exercise/standing';
import { withRuntimes } from '@mergerace/server/grading/runtimes/runtimes';
import { InputError } from '@mergerace/shared/input-error';
import { describeDifference, describeTasks, describeVerdict } from './feedback.ts';
import { findPuzzle } from './find-puzzle.ts';
import { submissionsUrl, submit } from './submit.ts';
import { printLines } from './terminal.ts';

interface Flags {
  submit?: string;
  server?: string;
}

export async function check(folder: string | undefined, { submit: code, server }: Flags): Promise<void> {
  if ((code === undefined) !== (server === undefined))
    throw new InputError('--submit CODE and --server URL go together. Your class page shows both.');
  const url = server === undefined ? undefined : submissionsUrl(server);
  const exercise = openExercise(folder ?? '.', findPuzzle);
  const { puzzle } = exercise;
  const standing = await withRuntimes((runChecks) => standingIn(exercise, runChecks));
  const { text, steps } = standing;

  const isFinished = text !== undefined && !steps.length;
  const isSent = isFinished && url && code !== undefined;
  const report = isSent ? await submit(url, { code: code.trim(), puzzle: puzzle.id, text }) : standing.report;
  const isDone = isFinished && report?.passed;
  // As in the game, what was committed is shown only after the learner's own answer, and never in a class round.
  const showsDifference = isFinished && !isDone && !url && puzzle.source === 'imported' && !report?.fault;

  printLines([
    ...(isSent ? ["Submitted. The server's verdict:"] : []),
    ...(report && !steps.includes('restart') ? describeVerdict(puzzle, report) : []),
    ...(showsDifference ? describeDifference(puzzle, text) : []),
    ...(isDone
      ? ['Done: the resolution is right, and git has finished.']
      : describeTasks(exercise, { report, steps })),
    ...(url && !isSent ? ['Nothing was submitted: finish in git first.'] : []),
  ]);
  if (!isDone) process.exitCode = 1;
}
