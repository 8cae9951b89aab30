import { type Lines, sameLines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';
import type { Blob, Tree } from '../merge/tree.ts';
import {
  conflictsOf,
  firstFile,
  firstStop,
  isWhole,
  type MergedFile,
  oneStop,
  type Puzzle,
  type Stop,
  versionsOf,
} from '../puzzle/puzzle.ts';
import { modelFile } from '../puzzle/solution.ts';
import { linesOf, namesOf } from '../puzzle/whole/files.ts';
import { treeAfter, treeOf } from '../puzzle/whole/trees.ts';
import { hash } from '../random.ts';

/** A puzzle as a terminal round judges and shows it: the whole file is its one conflict. A whole merge's is a listing of files. */
export function asWholeFile(puzzle: Puzzle): Puzzle {
  const { stops, key } = puzzle;
  const why = key.answers.map((answer) => answer.why).join(' ');
  const { local, remote } = firstStop(puzzle);
  const message = stops.map((stop) => stop.remote.message).join('; ');
  const asOne = (
    file: Omit<MergedFile, 'regions' | 'conflicts'>,
    versions: Versions,
    model: Lines,
  ): Puzzle => ({
    ...puzzle,
    stops: oneStop(
      { local, remote: { ...remote, message } },
      {
        ...file,
        regions: [{ kind: 'chunk', ...versions }],
        conflicts: [{ kind: 'whole-file', proposal: null }],
      },
    ),
    key: { ...key, answers: [{ accepted: [], solutions: [model], mistakes: [], why }] },
  });
  if (!isWhole(puzzle)) return asOne(firstFile(puzzle), versionsOf(firstFile(puzzle)), modelFile(puzzle));

  const paths = contestedPaths(puzzle);
  const versions = {
    base: list(paths, treeOf(firstStop(puzzle), 'base')),
    local: list(paths, treeOf(firstStop(puzzle), 'local')),
    remote: list(paths, treeOf(stops.at(-1) as Stop, 'remote')),
  };
  const model = list(paths, treeAfter(puzzle, stops.length - 1));
  // The path is shown while the round runs, so it names only the files that git does.
  const named = conflictsOf(puzzle).flatMap(({ kind, file }) => (kind === 'broken-tree' ? [] : file.path));
  const path = [...new Set(named)].join(', ') || '.';
  return { ...asOne({ path }, versions, model), original: { stops, key } };
}

/** The contested files of a tree that was handed in, and any other in which it differs from the model answer. */
export function listingOf(puzzle: Puzzle, tree: Tree): Lines {
  const model = treeAfter(puzzle, puzzle.stops.length - 1);
  const edited = [...model.keys(), ...tree.keys()].filter(
    (path) => !sameLines(list([path], model), list([path], tree)),
  );
  return list([...new Set([...contestedPaths(puzzle), ...edited])], tree);
}

function contestedPaths(puzzle: Puzzle): string[] {
  const paths = conflictsOf(puzzle).flatMap(({ file, answer }) => [
    ...namesOf(file),
    ...(answer.edits ?? []).map(({ path }) => path),
  ]);
  return [...new Set(paths)];
}

/** Files one after another, each under its path as `head` prints them. A binary file is told apart by a hash. */
function list(paths: readonly string[], tree: Tree): Lines {
  const shown = (path: string, blob: Blob): Lines =>
    blob.binary ? [`#${hash(blob.content).toString(16)}`] : linesOf({ ...blob, path });
  return paths.flatMap((path) => {
    const blob = tree.get(path);
    return blob ? [`==> ${path} <==`, ...shown(path, blob)] : [];
  });
}
