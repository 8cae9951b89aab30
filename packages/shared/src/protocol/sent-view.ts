import type { Hint } from '../match/hints.ts';
import type { ChunkView, View } from '../match/view.ts';
import { type Lines, sameLines } from '../merge/lines.ts';
import type { Region } from '../merge/merge.ts';
import type { PuzzleView } from '../puzzle/view.ts';

/** Hints travel in English, with their codes beside them. */
type SentChunk = Omit<ChunkView, 'hints'> & { hints: string[]; hintCodes?: Hint[] };
type InEnglish = (hint: Hint) => string;

/** A view as it travels. Lines that nobody changed are most of a file, and are sent once and not four times. */
export type SentView = Omit<View, 'puzzle' | 'chunks'> & {
  puzzle: Omit<PuzzleView, 'regions'> & { regions: (Region | { unchanged: Lines })[] };
  chunks: SentChunk[];
};

/** A view after a move within a pull request. It lacks the puzzle, and has null for a chunk that is as it was. */
export type Step = Omit<View, 'puzzle' | 'chunks'> & { chunks: (SentChunk | null)[] };

function toSentChunk(chunk: ChunkView, inEnglish: InEnglish): SentChunk {
  const { hints } = chunk;
  return hints.length ? { ...chunk, hints: hints.map(inEnglish), hintCodes: hints } : { ...chunk, hints: [] };
}

function fromSentChunk({ hintCodes = [], ...chunk }: SentChunk): ChunkView {
  return { ...chunk, hints: hintCodes };
}

export function toSentView(view: View, inEnglish: InEnglish): SentView {
  const regions = view.puzzle.regions.map((region) =>
    region.kind === 'context' && sameLines(region.base, region.local) && sameLines(region.base, region.remote)
      ? { unchanged: region.base }
      : region,
  );
  return {
    ...view,
    puzzle: { ...view.puzzle, regions },
    chunks: view.chunks.map((chunk) => toSentChunk(chunk, inEnglish)),
  };
}

export function fromSentView(view: SentView): View {
  const regions = view.puzzle.regions.map((region): Region => {
    if (!('unchanged' in region)) return region;
    const lines = region.unchanged;
    return { kind: 'context', base: lines, local: lines, remote: lines, merged: lines };
  });
  return { ...view, puzzle: { ...view.puzzle, regions }, chunks: view.chunks.map(fromSentChunk) };
}

export function toStep(
  { pr, step, stage, waitMs, chunks, current, judged, topic }: View,
  inEnglish: InEnglish,
): Step {
  // Until the last chunk has had its first try, only a verdict or help changes one.
  const news = chunks.map((chunk, index) =>
    stage !== 'resolve' || index === judged || chunk.hints.length || chunk.advice
      ? toSentChunk(chunk, inEnglish)
      : null,
  );
  return { pr, step, stage, waitMs, chunks: news, current, judged, topic };
}

export function afterStep({ puzzle, chunks }: View, step: Step): View {
  return {
    ...step,
    puzzle,
    chunks: step.chunks.map((chunk, index) => (chunk ? fromSentChunk(chunk) : (chunks[index] as ChunkView))),
  };
}
