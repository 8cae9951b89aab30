import { diff } from '../merge/diff.ts';
import { sameLines } from '../merge/lines.ts';
import type { Chunk, Region } from '../merge/merge.ts';

/**
 * - `same-place`: both sides added lines at one place, and nothing says which go first.
 * - `same-lines`: both changed or removed one line of the base.
 * - `neighbours`: they changed different lines, with no unchanged line between them.
 */
export type Cause = 'same-place' | 'same-lines' | 'neighbours';

export interface CausedChunk {
  chunk: Chunk;
  cause: Cause;
  /** The line of the base that it starts at, from 1. */
  line: number;
}

export function causesOf(regions: readonly Region[]): CausedChunk[] {
  let line = 1;
  return regions.flatMap((region) => {
    const start = line;
    line += region.base.length;
    return region.kind === 'chunk' ? { chunk: region, cause: causeOf(region), line: start } : [];
  });
}

function causeOf({ base, local, remote }: Chunk): Cause {
  if (!base.length) return 'same-place';
  const theirs = diff(base, remote);
  const overlaps = diff(base, local).some((ours) =>
    theirs.some(({ from, to }) => Math.max(from, ours.from) < Math.min(to, ours.to)),
  );
  return overlaps ? 'same-lines' : 'neighbours';
}

/** In a clean merge: the fewest unchanged lines between a change of one side and one of the other. */
export function distanceIn(regions: readonly Region[]): number | null {
  const gaps: number[] = [];
  let last: { isLocal: boolean; gap: number } | undefined;
  for (const { base, local, remote } of regions) {
    const isLocal = !sameLines(base, local);
    if (isLocal === !sameLines(base, remote)) {
      if (last) last.gap += base.length;
      continue;
    }
    if (last && last.isLocal !== isLocal) gaps.push(last.gap);
    last = { isLocal, gap: 0 };
  }
  return gaps.length ? Math.min(...gaps) : null;
}
