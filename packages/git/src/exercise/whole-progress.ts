import type { Tree } from '@mergerace/shared/merge/tree';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { idOf } from '../repository/blobs.ts';
import { parseUnmerged, type Unmerged } from '../repository/unmerged.ts';
import type { Exercise } from './exercise.ts';
import { pathsOf } from './layout.ts';
import { ask, BACKUP, isOffTask, operationIn, type Progress, type Step, stepsAtRest } from './progress.ts';
import { readTree } from './work-tree.ts';

/** How far a learner has come with a whole merge. With no step left, `tree` is also what git has recorded. */
export interface WholeProgress extends Progress {
  /** The stop whose checks apply: where git is waiting, or else the last. */
  stop: number;
  tree: Tree;
  unmerged: Unmerged[];
  /** Files that git has merged, and that differ from what is staged. */
  unstaged: string[];
}

/** Grades the work tree, and finds what is left of the operation. It changes nothing. */
export async function wholeProgressIn(
  exercise: Exercise,
  judge: (tree: Tree, stop: number) => Promise<Verdict | undefined>,
): Promise<WholeProgress> {
  const { folder, puzzle, commits } = exercise;
  const underWay = operationIn(folder);
  const [index = '', head = '', replayed = ''] = await Promise.all([
    ask(folder, 'ls-files', '--stage', '-z'),
    ask(folder, 'ls-tree', '-rz', 'HEAD'),
    underWay === 'rebase' ? ask(folder, 'rev-parse', '--verify', 'REBASE_HEAD') : undefined,
  ]);
  const staged = idsIn(index, /(?<=^|\0)\d+ (\w+) 0\t([^\0]+)/g);
  const committed = idsIn(head, /(?<=^|\0)\d+ \w+ (\w+)\t([^\0]+)/g);
  const unmerged = parseUnmerged(index);
  const own = pathsOf(puzzle);
  const backups = [...staged.keys()].filter((path) => BACKUP.test(path) && !own.includes(path));

  const open = unmerged.map(({ path }) => path);
  const paths = [...new Set([...own, ...staged.keys(), ...open])].filter((path) => !backups.includes(path));
  const tree = readTree(folder, paths);
  const unstaged = paths.filter((path) => {
    const blob = tree.get(path);
    return !open.includes(path) && staged.get(path) !== (blob && idOf(blob, commits.base));
  });
  const waitingAt = commits.stops?.indexOf(replayed.trim()) ?? -1;
  const stop = waitingAt < 0 ? puzzle.stops.length - 1 : waitingAt;
  const report = await judge(tree, stop);

  const isStaged = !unmerged.length && !unstaged.length;
  const isCommitted =
    isStaged &&
    staged.size === committed.size &&
    [...staged].every(([path, id]) => committed.get(path) === id);
  const staging: Step[] = unstaged.length ? ['stage'] : [];
  const steps: Step[] = !underWay
    ? await stepsAtRest(exercise, {
        staging,
        isCommitted,
        isClean: isCommitted,
        passed: Boolean(report?.passed),
      })
    : underWay === puzzle.operation
      ? [...staging, 'finish']
      : ['abort'];
  if (backups.length && !isOffTask(steps)) steps.unshift('untrack');
  return { stop, tree, report, unmerged, unstaged, steps, backups, underWay };
}

function idsIn(listing: string, entry: RegExp): Map<string, string> {
  return new Map([...listing.matchAll(entry)].map(([, id = '', path = '']) => [path, id]));
}
