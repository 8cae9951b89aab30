import type { Exercise } from '@mergerace/git/exercise/exercise';
import { isOffTask } from '@mergerace/git/exercise/progress';
import { wholeProgressIn } from '@mergerace/git/exercise/whole-progress';
import { withRuntimes } from '@mergerace/server/grading/runtimes/runtimes';
import { changesOf, type Work } from '@mergerace/shared/classroom/hand-in';
import { judgeTree } from '@mergerace/shared/classroom/tree-verdict';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { parserFor } from '@mergerace/syntax/parser';
import { DONE, NOT_SUBMITTED, SUBMITTED } from './feedback.ts';
import { printLines } from './terminal.ts';
import { describeTreeDifference, describeTreeTasks, describeTreeVerdict } from './whole-feedback.ts';

/** `check` for a whole merge or rebase. With `send`, finished work is handed in, and the server's verdict counts. */
export async function checkWhole(exercise: Exercise, send?: (work: Work) => Promise<Verdict>): Promise<void> {
  const { puzzle } = exercise;
  // A task that was fetched from a server comes without its key.
  const hasKey = puzzle.key.answers.length > 0;
  const progress = await wholeProgressIn(exercise, async (tree, stop) =>
    hasKey ? withRuntimes((runChecks) => judgeTree(puzzle, stop, tree, runChecks, parserFor)) : undefined,
  );
  const { steps, tree } = progress;
  // `resolve --verify` runs this before git can have finished, so only the checks count.
  const isVerifying = Boolean(process.env.MERGERACE_VERIFYING);
  const isFinished = !steps.length && !isVerifying;
  const sent = isFinished ? await send?.({ changes: changesOf(puzzle, tree) }) : undefined;
  const report = sent ?? progress.report;
  const verdict = report && !isOffTask(steps) ? describeTreeVerdict(exercise, progress, report) : [];
  const isDone = (isFinished || isVerifying) && report?.passed;
  if (!isDone) process.exitCode = 1;
  if (isVerifying) return printLines(verdict);
  if (isFinished && !report)
    return printLines(['Git has finished. Only the server can grade this task: hand it in with --submit.']);

  // As in the game, what was committed is shown only after the learner's own answer, and never in a class round.
  const showsDifference = isFinished && !isDone && !send && puzzle.source === 'imported' && !report?.fault;
  printLines([
    ...(sent ? [SUBMITTED] : []),
    ...verdict,
    ...(showsDifference && report ? describeTreeDifference(exercise, progress, report) : []),
    ...(isDone ? [DONE] : describeTreeTasks(exercise, progress, report)),
    ...(send && !sent ? [NOT_SUBMITTED] : []),
  ]);
}
