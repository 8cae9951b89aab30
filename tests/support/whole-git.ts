// Holds whole merges and rebases against real git.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exportPuzzle } from '@mergerace/git/exercise/export';
import { bufferOf, idOf, modeOf } from '@mergerace/git/repository/blobs';
import { inScratchFolder } from '@mergerace/git/repository/folders';
import { stagesOf } from '@mergerace/git/repository/stages';
import { sameLines, toLines } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { isNotebook } from '@mergerace/shared/merge/notebook';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { sameTree } from '@mergerace/shared/merge/tree';
import { conflictsAt, conflictsIn } from '@mergerace/shared/puzzle/puzzle';
import { mergeTrees } from '@mergerace/shared/puzzle/whole/files';
import { jobOn } from '@mergerace/shared/puzzle/whole/judge';
import { fateOf, modelFates, replayOnto, withHalt } from '@mergerace/shared/puzzle/whole/rebase';
import { statusesOf } from '@mergerace/shared/puzzle/whole/status';
import { treeAfter, treeOf } from '@mergerace/shared/puzzle/whole/trees';
import { fileView } from '@mergerace/shared/puzzle/whole/view';
import { git } from './git.ts';

const SHA1 = '0'.repeat(40);
const listed = (text) => text.split('\0').filter(Boolean);

/** Makes an exported repository's files equal a tree, such as `treeAfter(puzzle, stop)`. It stages nothing. */
export function saveTree(folder, tree) {
  for (const path of listed(git(folder, 'ls-files', '-z').stdout))
    rmSync(join(folder, path), { force: true });
  for (const [path, blob] of tree) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bufferOf(blob), { mode: blob.executable ? 0o755 : 0o644 });
  }
}

/** The stop at which git is waiting, or null if it has finished. */
export function stopIn({ folder, puzzle, commits }) {
  const isRebase = puzzle.operation === 'rebase';
  if (isRebase && git(folder, 'symbolic-ref', 'HEAD').status === 0) return null;
  const { stdout, status } = git(folder, 'rev-parse', '--verify', isRebase ? 'REBASE_HEAD' : 'MERGE_HEAD');
  return status ? null : commits.stops.indexOf(stdout.trim());
}

/** Saves a tree, stages it, and lets git go on. */
export function commitTree({ folder, puzzle }, tree) {
  saveTree(folder, tree);
  git(folder, 'add', '--all', '--force', '--', '.', ':!TASK.md');
  git(folder, puzzle.operation, '--continue');
}

/** Plays an exported whole merge or rebase to its end with the model answers. */
export function finishRightly(exercise) {
  for (const stop of exercise.puzzle.stops.keys())
    if (stopIn(exercise) === stop) commitTree(exercise, treeAfter(exercise.puzzle, stop));
}

/** What `git ls-files --stage` should print for these files. */
export const ourIndex = (files) =>
  files
    .flatMap(stagesOf)
    .map(({ path, stage, blob }) => `${modeOf(blob)} ${idOf(blob, SHA1)} ${stage}\t${path}`);

export const ourStatus = (files) =>
  files
    .flatMap((file) => statusesOf(fileView(file)))
    .flatMap(({ path, label }) => (label ? `${label}: ${path}` : []));

export function gitStatus(folder) {
  const { stdout } = git(folder, '-c', 'core.quotePath=false', 'status', '--untracked-files=no');
  return [...stdout.matchAll(/^\t([a-z ]+): +(?:.* -> )?(.*)$/gm)].map(
    ([, label, path]) => `${label}: ${path}`,
  );
}

function differences(what, ours, gits) {
  const only = (these, those) => these.filter((line) => !those.includes(line)).join('; ') || 'nothing more';
  const isSame = sameLines(ours.toSorted(), gits.toSorted());
  return isSame ? [] : [`${what}: we have ${only(ours, gits)}, and git has ${only(gits, ours)}`];
}

/** How a stopped repository differs from our merge in its index, or in the markers of a file. */
export function againstIndex(folder, files) {
  const bare = (lines) => lines.map((line) => line.replace(/(?<=^[<|>]{7}) .*/s, ''));
  const marked = files.filter(
    ({ path, conflicts }) => ['content', 'add/add'].includes(conflicts[0]?.kind) && !isNotebook(path),
  );
  return [
    ...differences('the index', ourIndex(files), listed(git(folder, 'ls-files', '--stage', '-z').stdout)),
    ...marked.flatMap(({ path, regions }) => {
      const ours = withMarkers(regions, { local: '', base: '', remote: '' });
      const gits = toLines(readFileSync(join(folder, path), 'utf8'));
      return sameLines(bare(ours), bare(gits))
        ? []
        : [`git draws other chunks in ${path}:\n${gits.join('\n')}`];
    }),
  ];
}

/** Every right way out of a stop: the model, each accepted pick and solution, and a skip if the checks allow it. */
async function rightWays(puzzle, stop, runChecks) {
  const ways = [{ name: 'the model answers', tree: treeAfter(puzzle, stop) }];
  for (const conflict of conflictsAt(puzzle, stop)) {
    const { chunk, answer, index } = conflict;
    const others = [
      ...answer.accepted.map((pick) => [pick, { lines: applyPick(chunk, pick) }]),
      ...answer.solutions.map((lines, number) => [`solution ${number + 1}`, { lines, edits: answer.edits }]),
    ];
    for (const [name, resolved] of others) {
      const tree = treeAfter(puzzle, stop, (other) => (other === conflict ? resolved : undefined));
      if (!ways.some((way) => sameTree(way.tree, tree)))
        ways.push({ name: `${name} of answer ${index + 1}`, tree });
    }
  }
  const head = treeOf(puzzle.stops[stop], 'local');
  if (puzzle.operation === 'rebase' && (await runChecks(jobOn(puzzle, stop, head, false))).passed)
    ways.push({ name: `a skip of commit ${stop + 1}`, tree: head, isSkip: true });
  return ways;
}

/** Goes through the operation in git and in the game, leaving the stop `turn.stop` by `turn` and the others by the model. */
async function walk(exercise, turn, runChecks) {
  const { folder, commits } = exercise;
  let { puzzle } = exercise;
  const fates = modelFates(puzzle, 0);
  let head = new Map();
  for (;;) {
    const at = fates.length < puzzle.stops.length ? fates.length : null;
    const name = (stop) => (stop === null ? 'no commit' : `commit ${stop + 1}`);
    if (stopIn(exercise) !== at) return [`we stop at ${name(at)}, and git at ${name(stopIn(exercise))}`];
    if (at === null) break;
    const { files } = puzzle.stops[at];
    const problems = [
      ...againstIndex(folder, files),
      ...differences('the status', ourStatus(files), gitStatus(folder)),
    ];
    if (problems.length) return problems.map((problem) => `at ${name(at)}, ${problem}`);

    const way = at === turn.stop ? turn : { tree: treeAfter(puzzle, at) };
    if (way.isSkip) git(folder, 'rebase', '--skip');
    else commitTree(exercise, way.tree);
    const onward = await replayOnto(puzzle, at + 1, way.tree, runChecks);
    if (onward.fromModel) return [`after ${name(at)} the game goes on from the model answer, as git cannot`];
    fates.push(fateOf(puzzle.stops[at], way.tree), ...onward.fates);
    if (onward.halt) puzzle = withHalt(puzzle, fates.length, onward.halt);
    head = way.tree;
    for (const stop of puzzle.stops.slice(at + 1, fates.length)) {
      const merged = mergeTrees({ base: treeOf(stop, 'base'), local: head, remote: treeOf(stop, 'remote') });
      head = new Map(merged.flatMap(stagesOf).map(({ path, blob }) => [path, blob]));
    }
  }

  const kept = puzzle.stops.filter((_, stop) => fates[stop] !== 'empty').map(({ remote }) => remote.message);
  const log = toLines(git(folder, 'log', '--format=%s', `${commits.local}..HEAD`).stdout);
  const files = [...head].map(([path, blob]) => `${modeOf(blob)} blob ${idOf(blob, SHA1)}\t${path}`);
  return [
    ...(puzzle.operation === 'rebase' ? differences('the commits', kept, log) : []),
    ...differences('the last tree', files, listed(git(folder, 'ls-tree', '-rz', 'HEAD').stdout)),
  ];
}

/** Exports a whole merge, and plays it along each right way. Gives where git and the game differ, and how many ways there are. */
export function againstGit(dealt, runChecks) {
  return inScratchFolder(async (scratch) => {
    const exercise = await exportPuzzle(dealt, join(scratch, 'repository'));
    const { folder, puzzle, view, commits } = exercise;
    const turns = [];
    for (const [stop, merged] of puzzle.stops.entries()) {
      const ways = conflictsIn(merged).length ? await rightWays(puzzle, stop, runChecks) : [];
      turns.push(...ways.slice(turns.length ? 1 : 0).map((way) => ({ ...way, stop })));
    }
    for (const turn of turns) {
      const problems = await walk(exercise, turn, runChecks);
      if (problems.length)
        return { ways: turns.length, problems: problems.map((text) => `along ${turn.name}, ${text}`) };
      const isRebase = puzzle.operation === 'rebase';
      git(folder, 'reset', '--hard', isRebase ? commits.remote : commits.local);
      git(
        folder,
        ...(isRebase ? ['rebase', view.local.branch] : ['merge', '--no-commit', view.remote.branch]),
      );
    }
    return { ways: turns.length, problems: [] };
  });
}
