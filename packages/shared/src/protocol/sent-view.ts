import type { PuzzleView, View } from '../match/view.ts';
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
