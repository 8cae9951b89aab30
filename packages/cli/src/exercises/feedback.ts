import { join, relative } from 'node:path';
import { type Exercise, stopOf } from '@mergerace/git/exercise/exercise';
import { ownBranch, ownSide } from '@mergerace/git/exercise/layout';
import { isOffTask, type Progress, type Step } from '@mergerace/git/exercise/progress';
import { sideName } from '@mergerace/git/exercise/task';
import { diff } from '@mergerace/shared/merge/diff';
import { type Lines, toLines } from '@mergerace/shared/merge/lines';
import { otherSide, SIDES, type Side } from '@mergerace/shared/merge/merge';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { describeFailure, isUnrecognised, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { squeezeLines } from '@mergerace/shared/puzzle/whitespace';
import { shellPath } from '@mergerace/shared/shell';

export const DONE = 'Done: the resolution is right, and git has finished.';
export const SUBMITTED = "Submitted. The server's verdict:";
export const NOT_SUBMITTED = 'Nothing was submitted: do that first.';

export function describeChecks({ checks }: Verdict): string[] {
  return checks.map(({ name, failure }) =>
    failure ? `  FAIL  ${name}: expected ${failure.expected}, got ${failure.actual}` : `  ok    ${name}`,
  );
}

/** Each check with its outcome, and whose intent the failing ones stand for. */
export function describeVerdict({ puzzle, view }: Exercise, report: Verdict): string[] {
  if (report.fault) return [`${view.path}: ${describeFailure(report)}`];
  const failed = new Set(report.checks.flatMap(({ name, failure }) => (failure ? [name] : [])));
  const lost = SIDES.filter((side) =>
    puzzle.key.checks.some((check) => check.for === side && failed.has(check.name)),
  );
  return [
    view.path,
    ...describeChecks(report),
    ...lost.map((side) => `Lost: the intent of ${sideName(view, side)}, "${view[side].message}"`),
    ...(failed.size && puzzle.key.checks.length && !lost.length
      ? ["Each side's change is there, but they do not work together."]
      : []),
  ];
}

export function describeDifference({ puzzle, view }: Exercise, text: string): string[] {
  return [
    'Yours (-) may be right too. The maintainers committed (+):',
    ...describeHunks(view.path, toLines(text), modelFile(puzzle)),
  ];
}

export function describeHunks(path: string, own: Lines, committed: Lines): string[] {
  return diff(squeezeLines(path, own), squeezeLines(path, committed)).flatMap(
    ({ from, to, afterFrom, afterTo }) => [
      `  at line ${from + 1}`,
      ...own.slice(from, to).map((line) => `  - ${line}`),
      ...committed.slice(afterFrom, afterTo).map((line) => `  + ${line}`),
    ],
  );
}

/** A path of the repository, to paste into a command where the learner stands. */
export function pathFor({ folder }: Exercise, path: string): string {
  const isInside = !relative(folder, '.').startsWith('..');
  return shellPath(isInside ? relative('.', join(folder, path)) : path);
}

export function numbered(tasks: readonly string[]): string[] {
  return ['Left to do:', ...tasks.map((task, index) => `  ${index + 1}. ${task}`)];
}

export function stepWords(
  exercise: Exercise,
  { steps, backups = [], underWay }: Progress,
): Record<Step, string> {
  const { view, commits } = exercise;
  const { command, finish } = stopOf(exercise);
  const pathTo = (path: string): string => pathFor(exercise, path);
  const file = pathTo(view.path);
  const own = ownSide(view);
  const other = otherSide(own);
  const operation = view.operation.replace('stash-pop', 'stash pop');
  const start = (side: Side): string => commits[side].slice(0, 7);
  const rewind = `git reset --hard ${start(own)} && git branch --force ${view[other].branch} ${start(other)}`;
  return {
    restore: `The file is missing. Bring it back: git checkout --merge -- ${file}`,
    switch: `You are not on the branch of the task: git switch ${ownBranch(view)}`,
    abort: `A ${underWay} is under way, but the task is a ${operation}. Back out: git ${underWay} --abort`,
    rewind: `The task is a ${operation}, and a squash or another command does not count as one. Put both branches back, which drops your edits: ${rewind}`,
    restart: `${steps.includes('rewind') ? 'Start the task again' : `The ${operation} was aborted or undone. Start it again`}: ${command}`,
    untrack: `Git tracks a backup file, which belongs in no commit: git rm --cached ${backups.map(pathTo).join(' ')}`,
    stage: `The file is not staged: git add ${file}`,
    finish: `The ${operation} is not finished: ${finish}`,
    skip: `The ${operation} is not finished, and has nothing left to change: git cherry-pick --skip`,
    commit: 'The change is not committed: git commit',
  };
}

/** What is left to do, in order, with commands to paste. */
export function describeTasks(exercise: Exercise, progress: Progress): string[] {
  const { view } = exercise;
  const { report, steps } = progress;
  const file = pathFor(exercise, view.path);
  const words = stepWords(exercise, progress);
  const needsEditing = report && !report.passed && !isOffTask(steps);
  const editing = isUnrecognised(report)
    ? `Have the puzzle's command judge ${file}: mergerace check --yes`
    : report?.fault?.kind === 'markers'
      ? `Resolve the conflict in ${file}, and remove its markers`
      : `Mend ${file}`;
  const recording =
    steps.length || view.operation === 'stash-pop' || isUnrecognised(report)
      ? ''
      : ', then stage and commit it';
  return numbered([...(needsEditing ? [editing + recording] : []), ...steps.map((step) => words[step])]);
}
