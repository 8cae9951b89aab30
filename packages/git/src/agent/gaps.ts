import type { Lines } from '@mergerace/shared/merge/lines';
import type { Region } from '@mergerace/shared/merge/merge';

/** The merged context above each chunk, and last the context below them all. */
export function gapsOf(regions: readonly Region[]): Lines[] {
  const gaps: Lines[][] = [[]];
  for (const region of regions) {
    if (region.kind === 'chunk') gaps.push([]);
    else gaps.at(-1)?.push(region.merged);
  }
  return gaps.map((parts) => parts.flat());
}
