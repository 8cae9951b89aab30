import { type Lines, sameLines } from '../../merge/lines.ts';
import { otherSide, SIDES, type Side, VERSIONS } from '../../merge/merge.ts';
import { type Entries, type Entry, HEAD, type Reading, readEntries, TAIL } from '../entries.ts';
import type { FileFacts } from '../file-facts.ts';
import { mergeKeyOrder, reorders } from '../key-order.ts';
import { mergeTrait } from '../layout.ts';
import { isBlank } from '../likeness.ts';
import { byVersion, type Part } from '../part.ts';
import { byName, isSorted } from '../sorting.ts';
import { combine, doubted, type Proposal, type Strategy, type StrategyInput } from '../strategy.ts';
import { oneAddition } from './additions.ts';

type Placed = Required<Part>;

const REASON = 'Matched by name, the entries that the sides changed do not clash.';

/** Imports, members and keys are matched by name, wherever a side has put them. */
export const keyedEntries: Strategy = (chunk, input) => {
  const { at } = chunk;
  if (!at || input.file.kind === 'prose' || input.file.kind === 'changelog') return;
  const part = { ...chunk, at };
  return mergeEntries(part, input) ?? mergeWidened(part, -1, input) ?? mergeWidened(part, 1, input);
};

/**
 * Where new entries begin or end like their neighbour, as tests do with `@Test`, a diff cuts through them.
 * This takes in those lines from above or below, and gives them back afterwards.
 */
function mergeWidened(part: Placed, direction: 1 | -1, input: StrategyInput): Proposal | undefined {
  if (part.base.length) return undefined;
  const up = direction < 0;
  const beside = (version: keyof Placed['at'], step: number) =>
    input.file.lines[version]()[part.at[version] + (up ? -1 - step : part[version].length + step)];
  const shared: string[] = [];
  for (let step = 0; ; step++) {
    const own = SIDES.map((side) => part[side].at(up ? -1 - step : step));
    const [line, ...others] = new Set([...own, ...VERSIONS.map((version) => beside(version, step))]);
    if (line === undefined || others.length) break;
    shared.push(line);
  }
  if (!shared.length) return undefined;
  const [above, below] = up ? [shared.reverse(), []] : [[], shared];
  const wide = byVersion((version) => [...above, ...part[version], ...below]);
  const proposal = mergeEntries(
    { ...wide, at: byVersion((version) => part.at[version] - above.length) },
    input,
  );
  if (!proposal) return undefined;
  const lines = proposal.lines.slice(above.length, proposal.lines.length - below.length);
  return sameLines([...above, ...lines, ...below], proposal.lines) ? { ...proposal, lines } : undefined;
}

function mergeEntries(part: Placed, input: StrategyInput): Proposal | undefined {
  const reading = readEntries(part, input.file);
  if (!reading || !isUnordered(reading)) return undefined;
  const { base, local, remote } = reading.entries;
  const commas = commasOf(reading, input.file);
  const all = [...base.values(), ...local.values(), ...remote.values()];
  if (commas && all.some((entry) => entry.item.commented || leadsWithComma(entry))) return undefined;

  const parts = orderOf(reading.entries).map((key) => ({
    key,
    ...mergeEntry(key, reading, Boolean(commas), input),
  }));
  // An entry that seems deleted may have been renamed, which a merge by lines can tell.
  const adders = SIDES.filter((side) => addedBy(side, reading).length);
  const seemsRenamed = (key: string) =>
    base.has(key) && adders.some((side) => !reading.entries[side].has(key));
  if (parts.some(({ key, guess }) => guess && seemsRenamed(key))) return undefined;
  if (adders.length > 1 && [...base.keys()].some((key) => !local.has(key) && !remote.has(key)))
    return undefined;

  const kept = parts.filter(({ lines }) => lines.length);
  const body = kept.flatMap(({ key, lines }, index) => {
    const next = kept[index + 1];
    const comma =
      commas && key !== TAIL && (next || commas.afterLast) && !entryAt(key, reading)?.item.isComment;
    const ended = comma ? lines.with(-1, `${lines.at(-1)},`) : lines;
    return next ? [...ended, ...blankLines(gapBetween(key, next.key, reading))] : ended;
  });
  const margin = (read: (lines: Lines) => Lines) =>
    blankLines(
      mergeTrait(part, (lines) =>
        isBlank(lines) ? undefined : read(lines).findIndex((line) => line.trim()),
      ),
    );
  // An item that reaches beyond the part has any blank lines there among its own.
  const above = kept[0]?.key === HEAD ? [] : margin((own) => own);
  const below = kept.at(-1)?.key === TAIL ? [] : margin((own) => own.toReversed());
  const lines = body.length ? [...above, ...body, ...below] : [];
  return { ...combine(parts, 'keyed-entries', REASON), lines };
}

function blankLines(count = 0): string[] {
  return Array<string>(count).fill('');
}

/** The keys that only this side has. */
function addedBy(side: Side, { entries }: Reading): string[] {
  return [...entries[side].keys()].filter(
    (key) => !entries.base.has(key) && !entries[otherSide(side)].has(key),
  );
}

/** Whether there are several entries, and no statement among them whose place the merge would have to choose. */
function isUnordered(reading: Reading): boolean {
  const all = VERSIONS.flatMap((version) => [...reading.entries[version]]);
  if (new Set(all.map(([key]) => key)).size < 2 || !all.some(([, { item }]) => item.name)) return false;
  const { base, local, remote } = byVersion((version) => orderedKeys(reading.entries[version]));
  if (!sameLines(local, base) && !sameLines(remote, base) && !sameLines(local, remote)) return false;
  const statements = new Set([...local, ...remote]);
  const added = SIDES.map((side) => addedBy(side, reading));
  return added.some(({ length }) => !length) || !added.flat().some((key) => statements.has(key));
}

function entryAt(key: string, { entries }: Reading): Entry | undefined {
  return entries.local.get(key) ?? entries.remote.get(key);
}

/** The keys of statements and the like, whose order matters. */
function orderedKeys(entries: Entries): string[] {
  return [...entries].flatMap(([key, { item }]) =>
    item.name || item.isComment || key === HEAD || key === TAIL ? [] : [key],
  );
}

function mergeEntry(
  key: string,
  reading: Reading,
  commas: boolean,
  { file, solve }: StrategyInput,
): Proposal {
  const found = byVersion((version) => reading.entries[version].get(key));
  const bare = (lines: Lines = []) =>
    commas && key !== TAIL && lines.length ? lines.with(-1, lines.at(-1)?.replace(/,\s*$/, '') ?? '') : lines;
  const part = {
    ...byVersion((version) => bare(found[version]?.lines)),
    at: byVersion((version) => found[version]?.at ?? 0),
  };
  const proposal = solve(part);
  if (found.base || key === HEAD || key === TAIL) return proposal;
  if (found.local && found.remote)
    return /additions$|order$/.test(proposal.strategy) ? oneAddition(part, file) : proposal;

  const side = found.local ? 'local' : 'remote';
  const other = otherSide(side);
  const { name, signature } = found[side]?.item ?? {};
  const named = (version: keyof typeof found) => (name && reading.outlines[version]?.byName.get(name)) || [];
  if (named(other).length <= named('base').length) return proposal;
  const twin = named(other).find((item) => item.signature === signature);
  if (!twin) return doubted(proposal, `But ${other} added a \`${name}\` too.`);
  const same = sameLines(bare(file.lines[other]().slice(twin.from, twin.to)), part[side]);
  const inPart = [...reading.entries[other].values()].some(({ item }) => item === twin);
  // If each side's twin lay in a chunk, both would be dropped.
  const inChunk = file.regionAt(other, twin.code)?.kind === 'chunk';
  if (same && !inPart && inChunk && side === 'local') return proposal;
  return doubted(
    {
      strategy: 'held-elsewhere',
      lines: inPart ? proposal.lines : [],
      reason: `Both sides added \`${name}\`, and ${other} has it in another place.`,
    },
    (!same || inPart) && 'But the two differ.',
  );
}

function leadsWithComma({ lines }: Entry): boolean {
  return /^\s*,/.test(lines[0] ?? '');
}

/** Nothing where commas need no care: there are none, or every entry has one. */
function commasOf(
  { outlines, entries }: Reading,
  { structure }: FileFacts,
): { afterLast: boolean } | undefined {
  if (!VERSIONS.some((version) => structure?.commaLists?.includes(outlines[version]?.type ?? '')))
    return undefined;
  if (VERSIONS.every((version) => [...entries[version].values()].every(leadsWithComma))) return undefined;
  const endsWithComma = (own: Entries) => {
    const last = [...own.values()].findLast(({ item }) => !item.isComment);
    return last && (last.item.commented ? /,\s*(?:\/[/*]|#)/ : /,\s*$/).test(last.lines.at(-1) ?? '');
  };
  if (!Object.values(entries).map(endsWithComma).includes(false)) return undefined;
  return { afterLast: mergeTrait(entries, endsWithComma) ?? false };
}

/** How many blank lines part two entries: as many as where they are neighbours, or else the fewer that either has. */
function gapBetween(first: string, second: string, { entries }: Reading): number {
  const gaps: number[] = [];
  for (const side of SIDES) {
    const [above, below] = [entries[side].get(first), entries[side].get(second)];
    if (above && below && above.next === below.item) return below.item.from - above.item.to;
    if (first !== HEAD && above?.next && (above.next.name || above.next.isComment))
      gaps.push(above.next.from - above.item.to);
    if (second !== TAIL && below?.previous && (below.previous.name || below.previous.isComment))
      gaps.push(below.item.from - below.previous.to);
  }
  return gaps.length ? Math.min(...gaps) : 0;
}

function orderOf({ base, local, remote }: Reading['entries']): string[] {
  const keys =
    reorders(remote, base) && !reorders(local, base)
      ? mergeKeyOrder(remote, local, base)
      : mergeKeyOrder(local, remote, base);
  const runs = [local, remote].map((entries) => {
    const own = [...entries.values()];
    const [first, last] = [own[0], own.at(-1)];
    const before = first?.previous?.to === first?.item.from ? first?.previous?.name : undefined;
    const after = last?.next?.from === last?.item.to ? last?.next?.name : undefined;
    return [before ?? [], [...entries.keys()], after ?? []].flat();
  });
  const sortable =
    keys.every((key) => !key.includes('\0')) &&
    [...local.values(), ...remote.values()].every(({ lines }) => lines.length === 1);
  if (sortable && runs.every(isSorted) && runs.some(({ length }) => length > 1)) return keys.sort(byName);
  const rank = (key: string) => Number(key === TAIL) - Number(key === HEAD);
  return keys.sort((a, b) => rank(a) - rank(b));
}
