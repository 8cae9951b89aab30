import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import { isWhole } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { shellPath } from '@mergerace/shared/shell';
import { type Exercise, stopOf } from './exercise.ts';
import { ownBranch } from './layout.ts';

/** Says in a sentence which command was run, and where it stopped. */
export function situationOf(exercise: Exercise): string {
  const { view } = exercise;
  const ran = `On \`${ownBranch(view)}\`, \`${stopOf(exercise).command}\``;
  const place = isWhole(exercise.puzzle) ? '' : ` in \`${view.path}\``;
  return view.kind === 'conflict'
    ? `${ran} has stopped at a conflict${place}.`
    : `${ran} found no conflict${place}. That does not prove that it works.`;
}

/** The text of TASK.md. It leaves out the title and the checks' names, which may tell the answer. */
export function taskFor(exercise: Exercise): string {
  const { puzzle, view } = exercise;
  const { roles, finish, abort, command } = stopOf(exercise);
  const isStopped = view.kind === 'conflict' || view.operation === 'merge';
  const steps = [
    ...(isWhole(puzzle)
      ? wholeSteps(view)
      : [...editingSteps(view), `Stage it: \`git add ${shellPath(view.path)}\``]),
    ...(isStopped
      ? [`Finish: \`${finish}\``]
      : view.operation === 'stash-pop'
        ? []
        : ['Commit it: `git commit`']),
    ...(view.commits
      ? [
          'Git may stop again at a later commit. Do the same there. `git rebase --skip` drops a commit that is no longer needed.',
        ]
      : []),
    'Run `mergerace check` again. At any point, it says what is left to do.',
  ];
  return [
    '# Your task',
    situationOf(exercise),
    SIDES.flatMap((side) =>
      ((side === 'remote' && view.commits) || [view[side]]).map(
        ({ message }) => `- \`${sideName(view, side)}\` (${roles[side]}): ${message}`,
      ),
    ).join('\n'),
    steps.map((step, index) => `${index + 1}. ${step}`).join('\n'),
    `${isWhole(puzzle) ? 'The files are graded together.' : 'Only that file is graded.'}${isStopped ? ` To start again: \`${abort}\`, then \`${command}\`.` : ''}\n`,
  ].join('\n\n');
}

export function sideName(view: PuzzleView, side: Side): string {
  return side === 'remote' && view.operation === 'stash-pop' ? 'stash@{0}' : view[side].branch;
}

function wholeSteps({ kind, source }: PuzzleView): string[] {
  return [
    kind === 'conflict'
      ? 'See what is unmerged: `git status`. `mergerace check` gives the choices for each file.'
      : 'Run the checks: `mergerace check`',
    source === 'imported'
      ? 'Resolve each file. `mergerace check` compares them with what the maintainers committed, which may not be the only right answer.'
      : 'Make the files do what both sides meant. One that merged cleanly may hold the reason for an answer, or need a change itself.',
    'Stage each file with `git add`, or delete it with `git rm`.',
  ];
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
