import { diff } from '../merge/diff.ts';
import { sameLines } from '../merge/lines.ts';
import { type Region, type Side, versionOf } from '../merge/merge.ts';
import { namesUsed, withoutComments } from './syntax.ts';
import { wordsOf } from './tokens.ts';

/** Bounds the quadratic diff. */
const MAX_WORDS = 300;

/** A rename is a name gone from the whole file, and one new name in its place at least twice. */
export function findRenames(regions: readonly Region[], side: Side): Map<string, string> {
  const before = namesUsed(versionOf(regions, 'base'));
  const after = namesUsed(versionOf(regions, side));
  const swaps = regions
    .flatMap((region) => (sameLines(region.base, region[side]) ? [] : swappedWords(region, side)))
    .filter(([old, now]) => before.has(old) && !after.has(old) && after.has(now) && !before.has(now));

  const renames = new Map<string, string>();
  for (const [old, [first, ...others]] of Map.groupBy(swaps, ([old]) => old)) {
    if (first && others.length && others.every(([, now]) => now === first[1])) renames.set(old, first[1]);
  }
  return renames;
}

function swappedWords(region: Region, side: Side): [string, string][] {
  const [old, now] = [wordsOf(withoutComments(region.base)), wordsOf(withoutComments(region[side]))];
  if (Math.max(old.length, now.length) > MAX_WORDS) return [];
  return diff(old, now)
    .filter(({ from, to, afterFrom, afterTo }) => to - from === 1 && afterTo - afterFrom === 1)
    .map(({ from, afterFrom }) => [old[from] ?? '', now[afterFrom] ?? '']);
}
