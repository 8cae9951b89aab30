import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { picksGiving } from '@mergerace/shared/merge/resolution';

/**
 * What the committed file has in place of each chunk, in at most `maxLines` lines. Gives nothing
 * if the context was edited too, or if it is not certain where a chunk ends.
 */
export function alignWithChunks(
  regions: readonly Region[],
  committed: Lines,
  maxLines: number,
): Lines[] | undefined {
  return likeliest(chunksOf(regions), splits(contextsOf(regions), committed, 0, maxLines));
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

/** Every way to read `file`, from `start`, as these contexts with something between each two. */
function splits([context = [], ...rest]: Lines[], file: Lines, start: number, maxLines: number): Lines[][] {
  const end = start + context.length;
  if (!sameLines(file.slice(start, end), context)) return [];
  if (!rest.length) return end === file.length ? [[]] : [];
  return Array.from({ length: maxLines + 1 }, (_, length) => end + length).flatMap((next) =>
    splits(rest, file, next, maxLines).map((later) => [file.slice(end, next), ...later]),
  );
}

/** A short context, such as one blank line, can fit in several places. The split with most picks wins. */
function likeliest(chunks: Chunk[], candidates: Lines[][]): Lines[] | undefined {
  const picked = (split: Lines[]): number =>
    split.filter((lines, index) => picksGiving(chunks[index] as Chunk, lines).length).length;
  const [best, second] = candidates.toSorted((a, b) => picked(b) - picked(a));
  return best && second && picked(best) === picked(second) ? undefined : best;
}
