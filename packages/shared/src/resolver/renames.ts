import { diff } from '../merge/diff.ts';
import { sameLines } from '../merge/lines.ts';
import { type Region, type Side, versionOf } from '../merge/merge.ts';
import { namesUsed, withoutComments } from './syntax.ts';
import { wordsOf } from './tokens.ts';

/** Bounds the quadratic diff. */
const MAX_WORDS = 300;

/** A rename is a name gone from all the regions, and one new name in its place at least twice. */
export function findRenames(regions: readonly Region[], side: Side): Map<string, string> {
  const { edited = [], untouched = [] } = Object.groupBy(regions, (region) =>
    sameLines(region.base, region[side]) ? 'untouched' : 'edited',
  );
  const before = namesUsed(versionOf(edited, 'base'));
  const after = namesUsed(versionOf(edited, side));
  const [gone, fresh] = [onlyIn(before, after), onlyIn(after, before)];
  const swaps =
    gone.size && fresh.size ? edited.flatMap((region) => findSwaps(region, side, gone, fresh)) : [];

  const renames = [...Map.groupBy(swaps, ([old]) => old).values()].flatMap(([first, ...others]) =>
    first && others.length && others.every(([, now]) => now === first[1]) ? [first] : [],
  );
  // Reading the rest of the file is the costly step, and is seldom needed.
  const elsewhere = namesUsed(renames.length ? versionOf(untouched, 'base') : []);
  return new Map(renames.filter(([old, now]) => !elsewhere.has(old) && !elsewhere.has(now)));
}

type Names = ReadonlySet<string>;

function onlyIn(names: Names, others: Names): Names {
  return new Set([...names].filter((name) => !others.has(name)));
}

/** The places where one of the `fresh` names stands for one that is `gone`. */
function findSwaps(region: Region, side: Side, gone: Names, fresh: Names): [string, string][] {
  const old = wordsOf(withoutComments(region.base));
  if (old.length > MAX_WORDS || !old.some((word) => gone.has(word))) return [];
  const now = wordsOf(withoutComments(region[side]));
  if (now.length > MAX_WORDS || !now.some((word) => fresh.has(word))) return [];
  return diff(old, now)
    .filter(({ from, to, afterFrom, afterTo }) => to - from === 1 && afterTo - afterFrom === 1)
    .map(({ from, afterFrom }): [string, string] => [old[from] ?? '', now[afterFrom] ?? ''])
    .filter(([from, to]) => gone.has(from) && fresh.has(to));
}
