import { indentOf, type Lines, sameLines } from '../../merge/lines.ts';
import { byName, isSorted } from '../sorting.ts';
import { combine, type Strategy } from '../strategy.ts';
import { type FileKind, importedBy, keyOf } from '../syntax.ts';

type Entries = ReadonlyMap<string, Lines>;

/** Settings, dependencies and imports are matched by name, wherever a side has put them. */
export const keyedEntries: Strategy = (chunk, { file, above, below, solve }) => {
  const read = (lines: Lines) => readEntries(lines, file.kind);
  const [base, local, remote] = [chunk.base, chunk.local, chunk.remote].map(read);
  if (!base || !local || !remote) return;
  const keys =
    reorders(remote, base) && !reorders(local, base)
      ? mergeKeyOrder(remote, local, base)
      : mergeKeyOrder(local, remote, base);
  if (new Set([...keys, ...base.keys()]).size < 2) return;

  const beside = (side: Entries) =>
    [read(above.slice(-1)), side, read(below.slice(0, 1))].flatMap((entries) => [...(entries?.keys() ?? [])]);
  const runs = [beside(local), beside(remote)];
  if (runs.every(isSorted) && runs.some(({ length }) => length > 1)) keys.sort(byName);

  const parts = keys.map((key) =>
    solve({ base: base.get(key) ?? [], local: local.get(key) ?? [], remote: remote.get(key) ?? [] }),
  );
  return combine(parts, 'keyed-entries', 'Matched by name, the entries that the sides changed do not clash.');
};

/** Undefined unless the lines are equally indented, and each is one whole entry with a key of its own. */
function readEntries(lines: Lines, kind: FileKind): Entries | undefined {
  const entries = new Map<string, Lines>();
  for (const line of lines) {
    const key = kind === 'data' ? keyOf(line) : kind === 'code' ? importedBy(line) : undefined;
    if (!key || entries.has(key) || /[{[(:|>]$/.test(line) || indentOf(line) !== indentOf(lines[0] ?? ''))
      return;
    entries.set(key, [line]);
  }
  return entries;
}

function reorders(side: Entries, base: Entries): boolean {
  const shared = (one: Entries, other: Entries) => [...one.keys()].filter((key) => other.has(key));
  return !sameLines(shared(side, base), shared(base, side));
}

/** The keys of `lead` in its order. Those that only `other` has follow the key that they follow there. */
function mergeKeyOrder(lead: Entries, other: Entries, base: Entries): string[] {
  let anchor: string | undefined;
  const followers = Map.groupBy(other.keys(), (key) => {
    if (lead.has(key)) anchor = key;
    return anchor;
  });
  const keys = new Set<string>();
  let waiting = followers.get(undefined) ?? [];
  for (const key of lead.keys()) {
    // Where both added at one place, what `lead` added comes first.
    if (base.has(key) || other.has(key)) {
      for (const follower of waiting) keys.add(follower);
      waiting = followers.get(key) ?? [];
    }
    keys.add(key);
  }
  return [...new Set([...keys, ...waiting])];
}
