import { join, relative } from 'node:path';
import { diff } from '@mergerace/shared/merge/diff';
import { toLines } from '@mergerace/shared/merge/lines';
import { SIDES } from '@mergerace/shared/merge/merge';
import { modelFile, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { describeFailure, type Report } from '@mergerace/shared/puzzle/report';
import { squeezeLines } from '@mergerace/shared/puzzle/whitespace';
import { shellPath } from '@mergerace/shared/shell';
import { type Exercise, stopOf } from '../../git/exercise/exercise.ts';
import { ownBranch } from '../../git/exercise/layout.ts';
import { sideName } from '../../git/exercise/note.ts';
import type { Standing, Step } from '../../git/exercise/standing.ts';

/** Each check with its outcome, and whose intent the failing ones stand for. */
export function describeReport(puzzle: Puzzle, report: Report): string[] {
  if (report.fault) return [`${puzzle.path}: ${describeFailure(report)}`];
  const failed = new Set(report.checks.flatMap(({ name, failure }) => (failure ? [name] : [])));
  const lost = SIDES.filter((side) =>
    puzzle.checks.some((check) => check.for === side && failed.has(check.name)),
  );
  return [
    puzzle.path,
    ...report.checks.map(({ name, failure }) =>
      failure ? `  FAIL  ${name}: expected ${failure.expected}, got ${failure.actual}` : `  ok    ${name}`,
    ),
    ...lost.map((side) => `Lost: the intent of ${sideName(puzzle, side)}, "${puzzle[side].message}"`),
    ...(failed.size && puzzle.checks.length && !lost.length
      ? ["Each side's change is there, but they do not work together."]
      : []),
  ];
}

export function describeDifference(puzzle: Puzzle, text: string): string[] {
  const [own, committed] = [toLines(text), modelFile(puzzle)];
  const hunks = diff(squeezeLines(puzzle.path, own), squeezeLines(puzzle.path, committed));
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
  const file = shellPath(isInside ? relative('.', join(folder, puzzle.path)) : puzzle.path);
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
