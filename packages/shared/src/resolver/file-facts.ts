import { type Lines, sameLines } from '../merge/lines.ts';
import { assemble, type Region, type Side, versionOf } from '../merge/merge.ts';
import { statements, without } from './likeness.ts';
import { findRenames } from './renames.ts';
import type { ConflictedFile } from './suggestion.ts';
import { type FileKind, kindOf, namesDeclared, namesUsed } from './syntax.ts';

/** What is known of the whole file. Each fact is worked out once, and only if a strategy asks. */
export interface FileFacts {
  kind: FileKind;
  /** The names that a side's new lines in the context use, and that the context does not declare. */
  needed: Record<Side, () => ReadonlySet<string>>;
  /** Whether a side wrote these statements, anywhere in the file, and the base has none of them. */
  wrote(side: Side, lines: Lines): boolean;
  /** The regions that a side changed, in chunks and in the context. */
  edits: Record<Side, () => readonly Region[]>;
  /** Old names, and the new ones that a side gave them. */
  renames: Record<Side, () => ReadonlyMap<string, string>>;
}

export function factsOf({ path, regions }: ConflictedFile): FileFacts {
  const known = once(() => new Set(statements(versionOf(regions, 'base'))));
  const edits = bySide((side) => regions.filter((region) => !sameLines(region.base, region[side])));
  const edited = bySide((side) => new Set(statements(versionOf(edits[side](), side))));
  return {
    kind: kindOf(path),
    needed: bySide((side) => {
      const context = regions.filter((region) => region.kind === 'context');
      const fresh = namesUsed(without(versionOf(context, side), versionOf(context, 'base')));
      return new Set(without([...fresh], [...namesDeclared(assemble(context, () => []))]));
    }),
    wrote: (side, lines) =>
      lines.every((line) => edited[side]().has(line)) && !lines.some((line) => known().has(line)),
    edits,
    renames: bySide((side) => findRenames(regions, side)),
  };
}

function bySide<T>(compute: (side: Side) => T): Record<Side, () => T> {
  return { local: once(() => compute('local')), remote: once(() => compute('remote')) };
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
