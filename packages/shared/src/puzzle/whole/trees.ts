import { type Lines, sameLines } from '../../merge/lines.ts';
import { assemble, SIDES, type Version } from '../../merge/merge.ts';
import type { Blob, Tree } from '../../merge/tree.ts';
import type { Resolved } from '../key.ts';
import {
  conflictsAt,
  isChoice,
  type MergedFile,
  type PlacedConflict,
  type Puzzle,
  type Stop,
} from '../puzzle.ts';
import { modelResolved } from '../solution.ts';
import { blobWith, entryOf, isDeleted } from './files.ts';

/** One of the three trees that meet at a stop. */
export function treeOf({ files }: Stop, version: Version): Tree {
  return new Map(
    files.flatMap((file) => {
      const entry = entryOf(file, version);
      if (!entry) return [];
      const { path, ...blob } = entry;
      return [[path, blob]];
    }),
  );
}

/** The lines of a file in which git has marked no chunk. */
export function mergedLines({ regions }: Pick<MergedFile, 'regions'>): Lines {
  return assemble(regions, () => []);
}

/** The tree that is committed at a stop. A conflict for which `given` has nothing is resolved as the model is. */
export function treeAfter(
  puzzle: Puzzle,
  stop: number,
  given: (conflict: PlacedConflict) => Resolved | undefined = () => undefined,
): Tree {
  const { files } = puzzle.stops[stop] as Stop;
  const all = conflictsAt(puzzle, stop).map((conflict) => ({
    ...conflict,
    ...(given(conflict) ?? modelResolved(puzzle, conflict.index)),
  }));
  const tree = new Map<string, Blob>();
  for (const file of files) {
    const own = all.filter((conflict) => conflict.file === file);
    if (own[0] && isChoice(own[0].kind)) for (const [path, blob] of chosen(own[0])) tree.set(path, blob);
    else if (!isDeleted(file))
      tree.set(
        file.path,
        blobWith(
          file,
          assemble(file.regions, (_, index) => own[index]?.lines ?? []),
        ),
      );
  }
  for (const { path, lines } of all.flatMap(({ edits }) => edits ?? []))
    tree.set(path, blobWith(files.find((file) => file.path === path) as MergedFile, lines));
  return tree;
}

/** The files that a choice leaves. */
function chosen({ kind, file, chunk, answer, lines }: PlacedConflict & Resolved): [string, Blob][] {
  if (answer.generated !== undefined && sameLines(lines, answer.solutions[0] ?? []))
    return [[file.path, { content: answer.generated }]];
  return SIDES.flatMap((side) => {
    const entry = entryOf(file, side);
    if (!entry || !lines.includes(chunk[side][0] as string)) return [];
    const { path, ...blob } = entry;
    return [[path, kind === 'rename/rename' ? blobWith(file, mergedLines(file)) : blob]];
  });
}
