import type { Lines } from '@mergerace/shared/merge/lines';
import { chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { picksGiving } from '@mergerace/shared/merge/resolution';

/** A short context, such as one blank line, can fit in several places. The split with most picks wins. */
interface Split {
  parts: Lines[];
  picks: number;
  isTied: boolean;
}

/**
 * What the committed file has in place of each chunk, in at most `maxLines` lines. Gives nothing
 * if the context was edited too, or if it is not certain where a chunk ends.
 */
export function alignWithChunks(
  regions: readonly Region[],
  committed: Lines,
  maxLines: number,
): Lines[] | undefined {
  const [chunks, contexts] = [chunksOf(regions), contextsOf(regions)];
  const known = new Map<string, Split | undefined>();

  /** The best way to read the file, from line `start`, as the contexts from `index` on with something between each two. */
  const splitFrom = (index: number, start: number): Split | undefined => {
    const context = contexts[index] as Lines;
    if (!context.every((line, offset) => committed[start + offset] === line)) return undefined;
    const end = start + context.length;
    const chunk = chunks[index];
    if (!chunk) return end === committed.length ? { parts: [], picks: 0, isTied: false } : undefined;
    const place = `${index} ${start}`;
    if (known.has(place)) return known.get(place);

    let best: Split | undefined;
    for (let next = end; next <= Math.min(end + maxLines, committed.length); next++) {
      const rest = splitFrom(index + 1, next);
      if (!rest) continue;
      const part = committed.slice(end, next);
      const picks = rest.picks + Number(picksGiving(chunk, part).length > 0);
      if (picks === best?.picks) best.isTied = true;
      else if (!best || picks > best.picks)
        best = { parts: [part, ...rest.parts], picks, isTied: rest.isTied };
    }
    known.set(place, best);
    return best;
  };
  const split = splitFrom(0, 0);
  return split?.isTied ? undefined : split?.parts;
}

/** The lines before, between and after the chunks. */
function contextsOf(regions: readonly Region[]): Lines[] {
  const contexts: Lines[][] = [[]];
  for (const region of regions) {
    if (region.kind === 'chunk') contexts.push([]);
    else contexts.at(-1)?.push(region.merged);
  }
  return contexts.map((parts) => parts.flat());
}
