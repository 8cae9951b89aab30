// Where two branches have each merged the other, they have several common ancestors. Git merges those to make a
// base, and leaves any conflict between them in it, marked "Temporary merge branch". That text is no ancestor:
// against it, each side seems to have deleted lines that it only put in another order.
import type { Parser } from '@mergerace/shared/languages/tree';
import { toLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { type FileSuggestion, suggestFile } from '@mergerace/shared/resolver/file';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { suggestAll } from '@mergerace/shared/resolver/suggest';

const REASON = 'The common ancestors conflict here, and the sides resolved that differently.';

/** Like `suggestFile`, but each conflict in the base stays within one chunk, whose guess has no confidence. */
export function suggestWithMarkedBase(file: Texts & { path: string; parse?: Parser }): FileSuggestion {
  const { base, conflicts } = hideConflicts(file);
  const suggested = suggestFile({ ...file, base });
  if (!conflicts.size) return suggested;

  const showing = (show: (conflict: string[]) => string[]): Region[] =>
    suggested.regions.map((region) => ({
      ...region,
      base: region.base.flatMap((line) => (conflicts.has(line) ? show(conflicts.get(line) ?? []) : line)),
    }));
  const chunks = chunksOf(suggested.regions);
  const isMarked = (chunk?: Chunk) => chunk?.base.some((line) => conflicts.has(line));
  const suggestions = suggestAll({ ...file, regions: showing(() => []) }).map((guess, index) =>
    isMarked(chunks[index]) ? { ...guess, confidence: 0, reason: REASON } : guess,
  );
  return { ...suggested, regions: showing((conflict) => conflict), suggestions };
}

/** Replaces each conflict in the base with one line that no text file has, so that a diff cannot split it. */
function hideConflicts({ base, local, remote }: Texts) {
  const conflicts = new Map<string, string[]>();
  let [hidden, copied, start, depth] = ['', 0, 0, 0];
  // Older ancestors may have left conflicts inside a conflict.
  for (const { 0: marker, index } of base.matchAll(/(?<=^\uFEFF?)(?:<{7,}|>{7,}) .*/gm)) {
    // A marker that a side has too is the file's own text.
    if (local.includes(marker) || remote.includes(marker)) continue;
    if (marker.startsWith('<')) {
      if (!depth++) start = index;
    } else if (depth && !--depth) {
      const line = `\0${conflicts.size}`;
      hidden += base.slice(copied, start) + line;
      copied = index + marker.length;
      conflicts.set(line, toLines(base.slice(start, copied)));
    }
  }
  return { base: hidden + base.slice(copied), conflicts };
}
