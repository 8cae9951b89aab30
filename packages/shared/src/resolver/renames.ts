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
  const swaps = edited
    .flatMap((region) => swappedWords(region, side))
    .filter(([old, now]) => before.has(old) && !after.has(old) && after.has(now) && !before.has(now));

  const renames = [...Map.groupBy(swaps, ([old]) => old).values()].flatMap(([first, ...others]) =>
    first && others.length && others.every(([, now]) => now === first[1]) ? [first] : [],
  );
  // Reading the rest of the file is the costly step, and is seldom needed.
  const elsewhere = namesUsed(renames.length ? versionOf(untouched, 'base') : []);
  return new Map(renames.filter(([old, now]) => !elsewhere.has(old) && !elsewhere.has(now)));
}

function swappedWords(region: Region, side: Side): [string, string][] {
  if (!region.base.length) return [];
  const [old, now] = [wordsOf(withoutComments(region.base)), wordsOf(withoutComments(region[side]))];
  if (Math.max(old.length, now.length) > MAX_WORDS) return [];
  return diff(old, now)
    .filter(({ from, to, afterFrom, afterTo }) => to - from === 1 && afterTo - afterFrom === 1)
    .map(({ from, afterFrom }) => [old[from] ?? '', now[afterFrom] ?? '']);
}
