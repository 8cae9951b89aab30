import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { shellPath } from '@mergerace/shared/shell';
import { type Exercise, stopOf } from './exercise.ts';
import { ownBranch } from './layout.ts';

/** Says in a sentence which command was run, and where it stopped. */
export function situationOf(exercise: Exercise): string {
  const { view } = exercise;
  const ran = `On \`${ownBranch(view)}\`, \`${stopOf(exercise).command}\``;
  return view.kind === 'conflict'
    ? `${ran} has stopped at a conflict in \`${view.path}\`.`
    : `${ran} found no conflict in \`${view.path}\`. That does not prove that it works.`;
}

/** The text of TASK.md. It leaves out the title and the checks' names, which may tell the answer. */
export function taskFor(exercise: Exercise): string {
  const { view } = exercise;
  const { roles, finish, abort, command } = stopOf(exercise);
  const isStopped = view.kind === 'conflict' || view.operation === 'merge';
  const steps = [
    ...editingSteps(view),
    `Stage it: \`git add ${shellPath(view.path)}\``,
    ...(isStopped
      ? [`Finish: \`${finish}\``]
      : view.operation === 'stash-pop'
        ? []
        : ['Commit it: `git commit`']),
    'Run `mergerace check` again. At any point, it says what is left to do.',
  ];
  return [
    '# Your task',
    situationOf(exercise),
    SIDES.map((side) => `- \`${sideName(view, side)}\` (${roles[side]}): ${view[side].message}`).join('\n'),
    steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
    `Only that file is graded.${isStopped ? ` To start again: \`${abort}\`, then \`${command}\`.` : ''}\n`,
  ].join('\n\n');
}

export function sideName(view: PuzzleView, side: Side): string {
  return side === 'remote' && view.operation === 'stash-pop' ? 'stash@{0}' : view[side].branch;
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
