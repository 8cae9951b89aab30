import { assemble } from '@mergerace/shared/merge/merge';
import type { Outcome } from './pipeline.ts';

/** The merged file, with conflict markers in git's `diff3` style around each chunk that is unsure. */
export function markUnsure({ regions, suggestions, unsure, write }: Outcome, size: number): string {
  const lines = assemble(regions, (chunk, index) => {
    const settled = unsure.has(index) ? undefined : suggestions[index];
    return (
      settled?.lines ?? [
        `${'<'.repeat(size)} local`,
        ...chunk.local,
        `${'|'.repeat(size)} base`,
        ...chunk.base,
        '='.repeat(size),
        ...chunk.remote,
        `${'>'.repeat(size)} remote`,
      ]
    );
  });
  return write(lines);
}
