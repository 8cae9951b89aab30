import { type Exercise, stopOf } from '@mergerace/git/exercise/exercise';
import { isOffTask } from '@mergerace/git/exercise/progress';
import type { WholeProgress } from '@mergerace/git/exercise/whole-progress';
import type { Unmerged } from '@mergerace/git/repository/unmerged';
import { markersIn } from '@mergerace/shared/classroom/tree-verdict';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import type { Stop } from '@mergerace/shared/puzzle/puzzle';
import { describeFailure, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { linesOf } from '@mergerace/shared/puzzle/whole/files';
import { checksAt } from '@mergerace/shared/puzzle/whole/judge';
import { treeAfter } from '@mergerace/shared/puzzle/whole/trees';
import { describeChecks, describeHunks, numbered, pathFor, stepWords } from './feedback.ts';

/** Each check with its outcome, and the commits whose intent the failing ones stand for. */
export function describeTreeVerdict(
  { puzzle }: Exercise,
  progress: WholeProgress,
  report: Verdict,
): string[] {
  const { stops } = puzzle;
  const { stop, underWay } = progress;
  const { local, remote } = stops[stop] as Stop;
  const where = underWay === 'rebase' ? [`Commit ${stop + 1} of ${stops.length}: "${remote.message}"`] : [];
  if (report.fault) return [...where, `${report.fault.path ?? 'The files'}: ${describeFailure(report)}`];
  const failed = failedChecks(puzzle, stop, report);
  const lost = failed.flatMap((check) => {
    if (check.for === 'merge') return [];
    const { branch, message } = check.for === 'local' ? local : (stops[check.stops?.[0] ?? 0] as Stop).remote;
    return `Lost: the intent of ${branch}, "${message}"`;
  });
  return [
    ...where,
    ...describeChecks(report),
    ...new Set(lost),
    ...(failed.length && !lost.length ? ["Each side's change is there, but they do not work together."] : []),
  ];
}

function failedChecks(puzzle: Exercise['puzzle'], stop: number, report?: Verdict) {
  return checksAt(puzzle, stop).filter(({ name }) =>
    report?.checks.some((check) => check.name === name && check.failure),
  );
}

export function describeTreeDifference(
  { puzzle }: Exercise,
  { tree }: WholeProgress,
  report: Verdict,
): string[] {
  const committed = treeAfter(puzzle, 0);
  const differing = [...new Set([...tree.keys(), ...committed.keys()])].filter((path) =>
    report.checks.some(({ name, failure }) => failure && name.startsWith(`${path} matches `)),
  );
  return [
    'Yours (-) may be right too. The maintainers committed (+):',
    ...differing.flatMap((path) => {
      const [own, theirs] = [tree.get(path), committed.get(path)];
      if (!theirs) return [`${path}: they deleted it`];
      if (!own || theirs.binary) return [`${path}: they kept ${own ? 'another version' : 'it'}`];
      return [path, ...describeHunks(path, linesOf({ ...own, path }), linesOf({ ...theirs, path }))];
    }),
  ];
}

/** What is left to do, in order, with commands to paste. */
export function describeTreeTasks(exercise: Exercise, progress: WholeProgress, report?: Verdict): string[] {
  const { puzzle } = exercise;
  const { steps, unmerged, unstaged, tree, stop, underWay } = progress;
  const files = unstaged.map((path) => pathFor(exercise, path)).join(' ');
  const words = { ...stepWords(exercise, progress), stage: `Some changes are not staged: git add ${files}` };
  const rest = steps.map((step) => words[step]);
  if (isOffTask(steps)) return numbered(rest);

  const marked = markersIn(puzzle, tree).map(({ path }) => path as string);
  const settling = unmerged
    .toSorted((a, b) => Number(Boolean(lockFileOf(a.path))) - Number(Boolean(lockFileOf(b.path))))
    .map((entry) =>
      describeUnmerged(exercise, entry, marked.includes(entry.path), tree.get(entry.path)?.binary),
    );
  const unmarking = marked
    .filter((path) => !unmerged.some((entry) => entry.path === path))
    .map((path) => `Remove the conflict markers from ${pathFor(exercise, path)}`);
  const isWrong = report && !report.passed && !marked.length;
  const mending = isWrong
    ? [
        `Make every check pass. A file that merged cleanly may need a change too${steps.length ? '' : '; then stage and commit it'}`,
      ]
    : [];
  const isLostEarlier =
    underWay === 'rebase' &&
    failedChecks(puzzle, stop, report).some(
      (check) => check.for === 'remote' && (check.stops?.[0] ?? stop) < stop,
    );
  const { abort, command } = stopOf(exercise);
  return [
    ...numbered([...settling, ...unmarking, ...mending, ...rest]),
    ...(isLostEarlier
      ? [`The work of an earlier commit is missing. Put it back here, or start again: ${abort} && ${command}`]
      : []),
  ];
}

function describeUnmerged(
  exercise: Exercise,
  { path, base, local, remote }: Unmerged,
  hasMarkers: boolean,
  isBinary = false,
): string {
  const file = pathFor(exercise, path);
  const keepOrDelete = `Keep it: git add ${file}   Or delete it: git rm ${file}`;
  if (!local && !remote) return `${file} (both deleted) has a new name on each side: git rm ${file}`;
  if (!base && !(local && remote))
    return `${file} (added by ${local ? 'us' : 'them'}) is one of two new names. ${keepOrDelete}`;
  if (!local || !remote)
    return `${file} (deleted by ${local ? 'them' : 'us'}): if its code has moved, carry the edit there. ${keepOrDelete}`;
  if (isBinary)
    return `${file} is binary. Take one side: git checkout --ours ${file} (or --theirs), then: git add ${file}`;
  if (!hasMarkers) return `${file} is not staged: git add ${file}`;
  const lock = lockFileOf(path);
  return lock
    ? `${file} is generated from ${pathFor(exercise, lock.manifest)}. Take either side (git checkout --ours ${file}), run "${lock.command}" in its folder, then: git add ${file}`
    : `Resolve the conflict in ${file}, and remove its markers, then: git add ${file}`;
}
