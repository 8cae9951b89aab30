import type { Hint } from '../match/hints.ts';
import type { ChunkView, View } from '../match/view.ts';
import { type Lines, sameLines } from '../merge/lines.ts';
import type { Region } from '../merge/merge.ts';
import type { PuzzleView } from '../puzzle/view.ts';
import type { FileView } from '../puzzle/whole/view.ts';

/** Hints travel in English, with their codes beside them. */
type SentChunk = Omit<ChunkView, 'hints'> & { hints: string[]; hintCodes?: Hint[] };
type InEnglish = (hint: Hint) => string;

type SentRegions = { regions: (Region | { unchanged: Lines })[] };

/** A view as it travels. Lines that nobody changed are most of a file, and are sent once and not four times. */
export type SentView = Omit<View, 'puzzle' | 'chunks'> & {
  puzzle: Omit<PuzzleView, 'regions' | 'files'> &
    SentRegions & { files?: (Omit<FileView, 'regions'> & SentRegions)[] };
  chunks: SentChunk[];
};

/** A view after a move within a stop. It lacks the puzzle, and has null for a chunk that is as it was, or in a whole merge nothing. */
export type Step = Omit<View, 'puzzle' | 'chunks'> & { chunks: Record<number, SentChunk | null> };

function toSentChunk(chunk: ChunkView, inEnglish: InEnglish): SentChunk {
  const { hints } = chunk;
  return hints.length ? { ...chunk, hints: hints.map(inEnglish), hintCodes: hints } : { ...chunk, hints: [] };
}

function fromSentChunk({ hintCodes = [], ...chunk }: SentChunk): ChunkView {
  return { ...chunk, hints: hintCodes };
}

function packed<Holder extends Pick<FileView, 'regions'>>(
  holder: Holder,
): Omit<Holder, 'regions'> & SentRegions {
  const regions = holder.regions.map((region) =>
    region.kind === 'context' && sameLines(region.base, region.local) && sameLines(region.base, region.remote)
      ? { unchanged: region.base }
      : region,
  );
  return { ...holder, regions };
}

function unpacked<Holder extends SentRegions>(
  holder: Holder,
): Omit<Holder, 'regions'> & Pick<FileView, 'regions'> {
  const regions = holder.regions.map((region): Region => {
    if (!('unchanged' in region)) return region;
    const lines = region.unchanged;
    return { kind: 'context', base: lines, local: lines, remote: lines, merged: lines };
  });
  return { ...holder, regions };
}

export function toSentView({ puzzle, chunks, ...view }: View, inEnglish: InEnglish): SentView {
  return {
    ...view,
    puzzle: { ...packed(puzzle), files: puzzle.files?.map(packed) },
    chunks: chunks.map((chunk) => toSentChunk(chunk, inEnglish)),
  };
}

export function fromSentView({ puzzle, chunks, ...view }: SentView): View {
  return {
    ...view,
    puzzle: { ...unpacked(puzzle), files: puzzle.files?.map(unpacked) },
    chunks: chunks.map(fromSentChunk),
  };
}

export function toStep({ puzzle, chunks, ...step }: View, inEnglish: InEnglish): Step {
  const { stage, current, judged } = step;
  // While conflicts remain, a move changes only those that it judged, helped with, led to or gave away.
  const isNews = ({ status }: ChunkView, index: number): boolean =>
    current === null ||
    index === judged ||
    status === 'revealed' ||
    (index === current && (stage === 'fix' || hasMore(chunks[index])));
  const news = chunks.map((chunk, index) => (isNews(chunk, index) ? toSentChunk(chunk, inEnglish) : null));
  return {
    ...step,
    chunks: puzzle.files ? Object.fromEntries([...news.entries()].filter(([, chunk]) => chunk)) : news,
  };
}

/** Whether an unresolved chunk shows more than it did at the start. */
function hasMore(chunk: ChunkView | undefined): boolean {
  return Boolean(chunk?.hints.length || chunk?.advice || chunk?.report);
}

export function afterStep({ puzzle, chunks }: View, step: Step): View {
  return {
    ...step,
    puzzle,
    chunks: chunks.map((chunk, index) => {
      const news = step.chunks[index];
      return news ? fromSentChunk(news) : chunk;
    }),
  };
}
