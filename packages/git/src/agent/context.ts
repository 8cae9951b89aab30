import type { Lines } from '@mergerace/shared/merge/lines';
import type { Region } from '@mergerace/shared/merge/merge';

/** The merged context above each chunk, and last the context below them all. */
export function contextBetweenChunks(regions: readonly Region[]): Lines[] {
  const contexts: Lines[][] = [[]];
  for (const region of regions) {
    if (region.kind === 'chunk') contexts.push([]);
    else contexts.at(-1)?.push(region.merged);
  }
  return contexts.map((parts) => parts.flat());
}
