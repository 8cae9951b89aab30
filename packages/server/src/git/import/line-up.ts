import { diff } from '@mergerace/shared/merge/diff';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { picksGiving } from '@mergerace/shared/merge/resolution';

/** An edit this close to a chunk may be part of its resolution. */
const MARGIN = 3;

/**
 * What the committed file has in place of each chunk, in at most `maxLines` lines. Gives nothing
 * when that is not certain.
 */
export function lineUp(regions: readonly Region[], committed: Lines, maxLines: number): Lines[] | undefined {
  const chunks = chunksOf(regions);
  const contexts = contextsOf(regions);
  const split = (file: Lines): Lines[] | undefined => likeliest(chunks, splits(contexts, file, 0, maxLines));
  return split(committed) ?? split(withoutDistantEdits(chunks, contexts, committed));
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

/** Undoes what the merge commit changed far from every chunk, unless that moved a chunk's lines there. */
function withoutDistantEdits(chunks: Chunk[], contexts: Lines[], committed: Lines): Lines {
  const context = contexts.flat();
  const places = chunks.map((_, index) => contexts.slice(0, index + 1).flat().length);
  const contested = new Set(
    chunks.flatMap(({ local, remote }) => [...local, ...remote]).map((line) => line.trim()),
  );
  const isContested = (line: string): boolean => /\w/.test(line) && contested.has(line.trim());

  return diff(context, committed)
    .filter(({ from, to }) => places.every((place) => place < from - MARGIN || place > to + MARGIN))
    .filter(({ afterFrom, afterTo }) => !committed.slice(afterFrom, afterTo).some(isContested))
    .reduceRight(
      (file, { from, to, afterFrom, afterTo }) =>
        file.toSpliced(afterFrom, afterTo - afterFrom, ...context.slice(from, to)),
      committed,
    );
}
