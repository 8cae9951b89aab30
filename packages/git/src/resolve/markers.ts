import type { Labels } from '@mergerace/shared/merge/markers';
import { assemble } from '@mergerace/shared/merge/merge';
import type { Outcome } from './pipeline.ts';

/** The merged file, with conflict markers in git's `diff3` style around each chunk that is unsure. */
export function markUnsure(
  { regions, suggestions, unsure, write }: Outcome,
  size: number,
  labels: Labels,
): string {
  const lines = assemble(regions, (chunk, index) => {
    const sure = unsure.has(index) ? undefined : suggestions[index];
    return (
      sure?.lines ?? [
        `${'<'.repeat(size)} ${labels.local}`,
        ...chunk.local,
        `${'|'.repeat(size)} ${labels.base}`,
        ...chunk.base,
        '='.repeat(size),
        ...chunk.remote,
        `${'>'.repeat(size)} ${labels.remote}`,
      ]
    );
  });
  return write(lines);
}
