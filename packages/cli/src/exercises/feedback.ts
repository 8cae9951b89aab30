import { join, relative } from 'node:path';
import { type Exercise, stopOf } from '@mergerace/git/exercise/exercise';
import { ownBranch } from '@mergerace/git/exercise/layout';
import { sideName } from '@mergerace/git/exercise/note';
import type { Standing, Step } from '@mergerace/git/exercise/standing';
import { diff } from '@mergerace/shared/merge/diff';
import { toLines } from '@mergerace/shared/merge/lines';
import { SIDES } from '@mergerace/shared/merge/merge';
import { firstFile, firstStop, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { describeFailure, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { squeezeLines } from '@mergerace/shared/puzzle/whitespace';
import { shellPath } from '@mergerace/shared/shell';

/** Each check with its outcome, and whose intent the failing ones stand for. */
export function describeVerdict(puzzle: Puzzle, report: Verdict): string[] {
  if (report.fault) return [`${firstFile(puzzle).path}: ${describeFailure(report)}`];
  const failed = new Set(report.checks.flatMap(({ name, failure }) => (failure ? [name] : [])));
  const lost = SIDES.filter((side) =>
    puzzle.key.checks.some((check) => check.for === side && failed.has(check.name)),
  );
  return [
    firstFile(puzzle).path,
    ...report.checks.map(({ name, failure }) =>
      failure ? `  FAIL  ${name}: expected ${failure.expected}, got ${failure.actual}` : `  ok    ${name}`,
    ),
    ...lost.map(
      (side) => `Lost: the intent of ${sideName(puzzle, side)}, "${firstStop(puzzle)[side].message}"`,
    ),
    ...(failed.size && puzzle.key.checks.length && !lost.length
      ? ["Each side's change is there, but they do not work together."]
      : []),
  ];
}

export function describeDifference(puzzle: Puzzle, text: string): string[] {
  const [own, committed] = [toLines(text), modelFile(puzzle)];
  const hunks = diff(
    squeezeLines(firstFile(puzzle).path, own),
    squeezeLines(firstFile(puzzle).path, committed),
  );
  return [
    'Yours (-) may be right too. The maintainers committed (+):',
    ...hunks.flatMap(({ from, to, afterFrom, afterTo }) => [
      `  at line ${from + 1}`,
      ...own.slice(from, to).map((line) => `  - ${line}`),
      ...committed.slice(afterFrom, afterTo).map((line) => `  + ${line}`),
    ]),
  ];
}

/** What is left to do, in order, with commands to paste. */
export function describeTasks(exercise: Exercise, { report, steps }: Standing): string[] {
  const { folder, puzzle } = exercise;
  const { command, finish } = stopOf(exercise);
  const isInside = !relative(folder, '.').startsWith('..');
  const file = shellPath(
    isInside ? relative('.', join(folder, firstFile(puzzle).path)) : firstFile(puzzle).path,
  );
  const operation = puzzle.operation.replace('stash-pop', 'stash pop');
  const words: Record<Step, string> = {
    restore: `The file is missing. Bring it back: git checkout --merge -- ${file}`,
    switch: `You are not on the branch of the task: git switch ${ownBranch(puzzle)}`,
    restart: `The ${operation} was aborted or undone. Start it again: ${command}`,
    stage: `The file is not staged: git add ${file}`,
    finish: `The ${operation} is not finished: ${finish}`,
    skip: `The ${operation} is not finished, and has nothing left to change: git cherry-pick --skip`,
    commit: 'The change is not committed: git commit',
  };

  const needsEditing = report && !report.passed && !steps.includes('restart') && !steps.includes('switch');
  const editing =
    report?.fault?.kind === 'markers'
      ? `Resolve the conflict in ${file}, and remove its markers`
      : `Mend ${file}`;
  const recording = steps.length || puzzle.operation === 'stash-pop' ? '' : ', then stage and commit it';
  const tasks = [...(needsEditing ? [editing + recording] : []), ...steps.map((step) => words[step])];
  return ['Left to do:', ...tasks.map((task, index) => `  ${index + 1}. ${task}`)];
}
