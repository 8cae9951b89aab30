import type { Lines } from '../merge/lines.ts';
import { VERSIONS } from '../merge/merge.ts';
import type { FileFacts } from './file-facts.ts';
import { isBlank } from './likeness.ts';
import { holdersOf, type Item, itemsIn, type Outline, outlineOf } from './outline.ts';
import { byVersion, type Part, type Version } from './part.ts';

/** The keys of the end of an item that began above a part, and of the start of one that goes on below it. */
export const [HEAD, TAIL] = ['\0head', '\0tail'];

export interface Entry {
  item: Item;
  lines: Lines;
  /** The index of its first line in the file. */
  at: number;
  /** The items next to it, within the part or not. */
  previous: Item | undefined;
  next: Item | undefined;
}

export type Entries = ReadonlyMap<string, Entry>;

export interface Reading {
  /** The node whose children the entries are. A version with no text here may have none. */
  outlines: Record<Version, Outline | undefined>;
  entries: Record<Version, Entries>;
}

type Placed = Required<Part>;

/** Reads the versions of a part as children of one node, each under a key that finds it in the other versions. */
export function readEntries(part: Placed, file: FileFacts): Reading | undefined {
  const outlines = commonOutlines(part, file);
  if (!outlines) return undefined;
  const isRepeated = (name: string) =>
    VERSIONS.some((version) => (outlines[version]?.byName.get(name)?.length ?? 0) > 1);
  const { base, local, remote } = byVersion((version) => cut(part, version, outlines[version], isRepeated));
  if (!base || !local || !remote) return undefined;
  const names = (key: string) =>
    new Set(
      [base, local, remote].flatMap((entries) => (entries.has(key) ? [entries.get(key)?.item.name] : [])),
    );
  if (names(HEAD).size > 1 || names(TAIL).size > 1) return undefined;
  return { outlines, entries: { base, local, remote } };
}

function rangeOf(part: Placed, version: Version): [from: number, to: number] {
  return [part.at[version], part.at[version] + part[version].length];
}

/** The outermost node of which some version holds a whole named child, or parts of several children. */
function commonOutlines(part: Placed, file: FileFacts): Reading['outlines'] | undefined {
  const { structure } = file;
  const [base, local, remote] = VERSIONS.map((version) => file.source[version]());
  if (!structure || !base || !local || !remote) return byVersion((version) => file.plainOutline[version]());
  const sources = { base, local, remote };
  const holders = byVersion((version) => holdersOf(sources[version], ...rangeOf(part, version)));
  const written = VERSIONS.filter((version) => !isBlank(part[version]));

  for (let depth = 0; written.length; depth++) {
    const types = new Set(written.map((version) => holders[version][depth]?.type));
    const [type] = types;
    if (types.size > 1 || !type || type === 'ERROR') return undefined;
    const outlines = byVersion((version) => {
      // The place at the very start or end of a block lies outside its node.
      const beside = (offset: number) =>
        holdersOf(sources[version], part.at[version] + offset, part.at[version] + offset + 1)[depth];
      const node = holders[version][depth] ?? beside(-1) ?? beside(part[version].length);
      return node?.type === type ? outlineOf(node, sources[version], structure) : undefined;
    });
    const splits = (version: Version): boolean => {
      const [outline, [from, to]] = [outlines[version], rangeOf(part, version)];
      const [item, another] = outline?.items.slice(...itemsIn(outline, from, to)) ?? [];
      return Boolean(another || (item?.name && item.code >= from && item.to <= to));
    };
    if (written.some(splits)) return outlines;
  }
}

function cut(
  part: Placed,
  version: Version,
  outline: Outline | undefined,
  isRepeated: (name: string) => boolean,
): Entries | undefined {
  const entries = new Map<string, Entry>();
  if (!outline || isBlank(part[version])) return entries;
  const [from, to] = rangeOf(part, version);
  const [first, end] = itemsIn(outline, from, to);
  let covered = from;
  for (const [offset, item] of outline.items.slice(first, end).entries()) {
    const [at, until] = [Math.max(item.from, from), Math.min(item.to, to)];
    const [began, goesOn] = [item.from < from && (item.isComment || item.code !== from), item.to > to];
    if ((began && goesOn) || !isBlank(part[version].slice(covered - from, at - from))) return undefined;
    const lines = part[version].slice(at - from, until - from);
    const { name, signature } = item;
    const whole =
      name && !isRepeated(name) ? name : `${name ?? ''}\0${signature ?? lines.join('\n').replace(/,$/, '')}`;
    const key = began ? HEAD : goesOn ? TAIL : whole;
    if (entries.has(key)) return undefined;
    entries.set(key, {
      item,
      lines,
      at,
      previous: outline.items[first + offset - 1],
      next: outline.items[first + offset + 1],
    });
    covered = until;
  }
  return isBlank(part[version].slice(covered - from)) ? entries : undefined;
}
