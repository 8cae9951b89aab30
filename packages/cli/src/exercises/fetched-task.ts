import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Exercise } from '@mergerace/git/exercise/exercise';
import { isOffTask, progressIn } from '@mergerace/git/exercise/progress';
import type { Work } from '@mergerace/shared/classroom/hand-in';
import { TASKS_FORMAT } from '@mergerace/shared/classroom/task';
import { InputError } from '@mergerace/shared/input-error';
import { decodeDeal } from '@mergerace/shared/log/log';
import { toLines } from '@mergerace/shared/merge/lines';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { faulted, isUnrecognised, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { DONE, describeTasks, describeVerdict, NOT_SUBMITTED, SUBMITTED } from './feedback.ts';
import { printLines } from './terminal.ts';

// A task that came from a server. Its repository holds the puzzle without its key, so only the server grades it.

const STORED = '.git/mergerace-task.json';
/** A task's stops are written as this log format writes them. */
const STOPS_FORMAT = 2;
const MARKER = /^(<{7}|>{7})( |$)/;

/** Throws unless `task` has the shape of one. */
export function puzzleOfTask({ modules, ...task }: Record<string, unknown>): Puzzle {
  const puzzle = { ...task, title: '', concepts: [], key: { checks: [], answers: [], modules } };
  return decodeDeal({ format: STOPS_FORMAT, body: JSON.stringify([puzzle]) })[0] as Puzzle;
}

export function saveTask(folder: string, task: object): void {
  writeFileSync(join(folder, STORED), JSON.stringify({ format: TASKS_FORMAT, task }));
}

export function storedTask(folder: string): Puzzle {
  try {
    const { format, task } = JSON.parse(readFileSync(join(folder, STORED), 'utf8'));
    if (format === TASKS_FORMAT) return puzzleOfTask(task);
  } catch {}
  throw new InputError(
    `${join(folder, STORED)} is damaged, or from a newer Mergerace. Fetch the task again.`,
  );
}

/** All that can be said without the key. Nothing that is plainly unfinished uses up the first hand-in. */
async function withoutKey(text: string): Promise<Verdict> {
  const line = 1 + toLines(text).findIndex((one) => MARKER.test(one));
  return line
    ? faulted({ kind: 'markers', message: 'A conflict marker is still there', line })
    : { passed: true, checks: [] };
}

/** `check` for a task of one file. */
export async function checkTask(exercise: Exercise, send?: (work: Work) => Promise<Verdict>): Promise<void> {
  const progress = await progressIn(exercise, withoutKey);
  const { text, steps, report: own } = progress;
  process.exitCode = 1;
  if (text === undefined || steps.length || !own?.passed)
    return printLines([
      ...(own?.fault && !isOffTask(steps) ? describeVerdict(exercise, own) : []),
      ...describeTasks(exercise, progress),
      ...(send ? [NOT_SUBMITTED] : []),
    ]);
  if (!send)
    return printLines(['Git has finished. Only the server can grade this task: hand it in with --submit.']);

  const report = await send({ text });
  if (report.passed) process.exitCode = 0;
  if (isUnrecognised(report))
    return printLines([
      'Submitted. The server does not recognise this resolution, which costs you nothing.',
      'It has gone to your teacher, who can accept it.',
    ]);
  printLines([
    SUBMITTED,
    ...describeVerdict(exercise, report),
    ...(report.passed ? [DONE] : describeTasks(exercise, { ...progress, report })),
  ]);
}
