import type { ChunkView, PuzzleView, View } from '../match/view.ts';
import { type Lines, sameLines } from '../merge/lines.ts';
import type { Region } from '../merge/merge.ts';

/** A view as it travels. Lines that nobody changed are most of a file, and are sent once and not four times. */
export type SentView = Omit<View, 'puzzle'> & {
  puzzle: Omit<PuzzleView, 'regions'> & { regions: (Region | { unchanged: Lines })[] };
};

export function toSentView(view: View): SentView {
  const regions = view.puzzle.regions.map((region) =>
    region.kind === 'context' && sameLines(region.base, region.local) && sameLines(region.base, region.remote)
      ? { unchanged: region.base }
      : region,
  );
  return { ...view, puzzle: { ...view.puzzle, regions } };
}

export function fromSentView(view: SentView): View {
  const regions = view.puzzle.regions.map((region): Region => {
    if (!('unchanged' in region)) return region;
    const lines = region.unchanged;
    return { kind: 'context', base: lines, local: lines, remote: lines, merged: lines };
  });
  return { ...view, puzzle: { ...view.puzzle, regions } };
}

/** A view after a move within a pull request. It lacks the puzzle, and has null for a chunk that is as it was. */
export type Step = Omit<View, 'puzzle' | 'chunks'> & { chunks: (ChunkView | null)[] };

export function toStep({ pr, step, stage, waitMs, chunks, current, judged, topic }: View): Step {
  // Until the last chunk has had its first try, only a verdict or help changes one.
  const news = chunks.map((chunk, index) =>
    stage !== 'resolve' || index === judged || chunk.hints.length || chunk.advice ? chunk : null,
  );
  return { pr, step, stage, waitMs, chunks: news, current, judged, topic };
}

export function afterStep({ puzzle, chunks }: View, step: Step): View {
  return {
    ...step,
    puzzle,
    chunks: step.chunks.map((chunk, index) => chunk ?? (chunks[index] as ChunkView)),
  };
}
