import { openExercise } from '@mergerace/git/exercise/exercise';
import { isOffTask, progressIn } from '@mergerace/git/exercise/progress';
import type { Work } from '@mergerace/shared/classroom/hand-in';
import { readTaskId } from '@mergerace/shared/classroom/task';
import { InputError } from '@mergerace/shared/input-error';
import { isWhole } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { checkWhole } from './check-whole.ts';
import {
  DONE,
  describeDifference,
  describeTasks,
  describeVerdict,
  NOT_SUBMITTED,
  SUBMITTED,
} from './feedback.ts';
import { checkTask, storedTask } from './fetched-task.ts';
import { findPuzzle } from './find-puzzle.ts';
import { grade } from './grade.ts';
import { submissionsUrl, submit } from './submit.ts';
import { printLines } from './terminal.ts';

interface Flags {
  submit?: string;
  server?: string;
  yes?: boolean;
}

export async function check(folder: string | undefined, { submit: code, server, yes }: Flags): Promise<void> {
  if ((code === undefined) !== (server === undefined))
    throw new InputError('--submit CODE and --server URL go together. Your class page shows both.');
  const url = server === undefined ? undefined : submissionsUrl(server);
  const exercise = openExercise(folder ?? '.', findPuzzle, (id, found) =>
    readTaskId(id) ? storedTask(found) : undefined,
  );
  const { puzzle } = exercise;
  const send = url && ((work: Work) => submit(url, { code: code?.trim() ?? '', puzzle: puzzle.id, ...work }));
  if (isWhole(puzzle)) return checkWhole(exercise, send);
  if (readTaskId(puzzle.id)) return checkTask(exercise, send);

  const progress = await progressIn(exercise, (text) => grade(puzzle, text, yes));
  const { text, steps } = progress;

  // `resolve --verify` runs this before git can have finished, so only the checks count.
  if (process.env.MERGERACE_VERIFYING) {
    printLines(progress.report ? describeVerdict(exercise, progress.report) : []);
    process.exitCode = progress.report?.passed ? 0 : 1;
    return;
  }

  const isFinished = text !== undefined && !steps.length;
  // The server parses only the languages that it runs, so it might pass a malformed file.
  const isSent = isFinished && !progress.isMalformed && send;
  const report = isSent ? await send({ text }) : progress.report;
  if (isSent && progress.report && isUnrecognised(report)) {
    process.exitCode = 1;
    return printLines([
      ...(isUnrecognised(progress.report) ? [] : describeVerdict(exercise, progress.report)),
      'Submitted. The server runs no command and does not recognise this resolution, which costs you nothing.',
      'It has gone to your teacher, who can accept it.',
    ]);
  }
  const isDone = isFinished && report?.passed;
  // As in the game, what was committed is shown only after the learner's own answer, and never in a class round.
  const showsDifference = isFinished && !isDone && !url && puzzle.source === 'imported' && !report?.fault;

  printLines([
    ...(isSent ? [SUBMITTED] : []),
    ...(report && !isOffTask(steps) ? describeVerdict(exercise, report) : []),
    ...(showsDifference ? describeDifference(exercise, text) : []),
    ...(isDone ? [DONE] : describeTasks(exercise, { ...progress, report })),
    ...(url && !isSent ? [NOT_SUBMITTED] : []),
  ]);
  if (!isDone) process.exitCode = 1;
}
