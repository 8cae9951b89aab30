import { byIdentity } from '@mergerace/shared/by-identity';
import { sameLines } from '@mergerace/shared/merge/lines';
import type { Context, Region } from '@mergerace/shared/merge/merge';

/** A file of up to this many lines is never folded. */
const SHORT_FILE = 80;
/** Lines of context that stay in view on each side of a chunk. */
const NEAR = 12;
const SHORTEST_FOLD = 10;
/** Long context is cut into pages, so that it can be coloured and laid out as it comes into view. */
const PAGE = 20;

/** A region or part of one. Distant context has the number of the fold that it lies in. */
export type Section = Region & { fold: number | null };

function sizeOf(regions: readonly Region[]): number {
  return regions.reduce((sum, { local, remote }) => sum + Math.max(local.length, remote.length), 0);
}

export const sectionsOf = byIdentity((regions: readonly Region[]): Section[] => {
  const conflictAt = regions.flatMap(({ kind }, index) => (kind === 'chunk' ? [index] : []));
  if (sizeOf(regions) <= SHORT_FILE || !conflictAt.length)
    return regions.map((region) => ({ ...region, fold: null }));

  return [...conflictAt, regions.length].flatMap((end, fold) => {
    const gap = regions.slice((conflictAt[fold - 1] ?? -1) + 1, end) as Context[];
    const chunk = regions[end];
    const from = fold ? NEAR : 0;
    const to = sizeOf(gap) - (chunk ? NEAR : 0);
    let offset = 0;
    const sections = gap
      .flatMap((context, index) =>
        cut(
          context,
          [from, to].map((at) => at - sizeOf(gap.slice(0, index))),
        ),
      )
      .map((context): Section => {
        const start = offset;
        offset += sizeOf([context]);
        return {
          ...context,
          fold: to - from >= SHORTEST_FOLD && start >= from && offset <= to ? fold : null,
        };
      });
    return chunk ? [...sections, { ...chunk, fold: null }] : sections;
  });
});

/** Only lines that neither side touched can be cut, since only there do the panels match line for line. */
function cut(context: Context, edges: number[]): Context[] {
  const { base, local, remote } = context;
  if (!sameLines(base, local) || !sameLines(base, remote)) return [context];
  const starts = [...base.keys()].filter((line) => line % PAGE === 0 || edges.includes(line));
  return starts.map((start, index) => {
    const lines = base.slice(start, starts[index + 1]);
    return { kind: 'context', base: lines, local: lines, remote: lines, merged: lines };
  });
}
