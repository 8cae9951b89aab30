import { SIDES } from '@mergerace/shared/merge/merge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { type PuzzleView, puzzleView } from '@mergerace/shared/puzzle/view';
import { shellPath } from '@mergerace/shared/shell';
import { type Exercise, stopOf } from './exercise.ts';
import { ownBranch } from './layout.ts';

/** Where git stands, in a sentence. */
export function situationOf(exercise: Exercise): string {
  const { puzzle } = exercise;
  const ran = `On \`${ownBranch(puzzle)}\`, \`${stopOf(exercise).command}\``;
  return puzzleView(puzzle).kind === 'conflict'
    ? `${ran} has stopped at a conflict in \`${firstFile(puzzle).path}\`.`
    : `${ran} found no conflict in \`${firstFile(puzzle).path}\`. That does not prove that it works.`;
}

/** The task. It leaves out the title and the checks' names, which may tell the answer. */
export function noteFor(exercise: Exercise): string {
  const { puzzle } = exercise;
  const { roles, finish, abort, command } = stopOf(exercise);
  const isStopped = puzzleView(puzzle).kind === 'conflict' || puzzle.operation === 'merge';
  const steps = [
    ...editingSteps(puzzleView(puzzle)),
    `Stage it: \`git add ${shellPath(firstFile(puzzle).path)}\``,
    ...(isStopped
      ? [`Finish: \`${finish}\``]
      : puzzle.operation === 'stash-pop'
        ? []
        : ['Commit it: `git commit`']),
    'Run `mergerace check` again. At any point, it says what is left to do.',
  ];
  return [
    '# Your task',
    situationOf(exercise),
    SIDES.map(
      (side) => `- \`${sideName(puzzle, side)}\` (${roles[side]}): ${firstStop(puzzle)[side].message}`,
    ).join('\n'),
    steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
    `Only that file is graded.${isStopped ? ` To start again: \`${abort}\`, then \`${command}\`.` : ''}\n`,
  ].join('\n\n');
}

export function sideName(puzzle: Puzzle, side: (typeof SIDES)[number]): string {
  return side === 'remote' && puzzle.operation === 'stash-pop' ? 'stash@{0}' : firstStop(puzzle)[side].branch;
}

function editingSteps({ kind, source }: PuzzleView): string[] {
  if (kind !== 'conflict')
    return [
      'Run the checks: `mergerace check`',
      'If one fails, mend the file, so that it does what both sides meant.',
    ];
  const edit = 'Edit the file, in any editor or with `git mergetool`, so that it has no markers';
  return source === 'imported'
    ? [
        `${edit}.`,
        'Compare it with what the maintainers committed: `mergerace check`. Theirs may not be the only right answer.',
      ]
    : [`${edit} and does what both sides meant.`, 'Run the checks: `mergerace check`'];
}
