import type { DuelView } from '@mergerace/shared/duel/view';
import type { View } from '@mergerace/shared/match/view';
import type { Lines } from '@mergerace/shared/merge/lines';
import { chunksOf, type Region } from '@mergerace/shared/merge/merge';
import { UNTOUCHED } from '../race/untouched.ts';

/** A duel's merge as the panels take it. No chunk has a verdict, since only the whole file is judged. */
export function boardView(
  { path, round, step, players }: DuelView,
  regions: Region[],
  resolutions: readonly (Lines | null)[],
  current: number | null,
): View {
  const [local, remote] = players;
  const chunks = chunksOf(regions).map((_, index) => ({ ...UNTOUCHED, lines: resolutions[index] ?? null }));
  return {
    pr: round,
    step,
    stage: 'resolve',
    waitMs: 0,
    puzzle: {
      kind: chunks.length ? 'conflict' : 'clean',
      source: 'curated',
      tier: 4,
      operation: 'merge',
      path,
      regions,
      local: { branch: local.branch, message: local.title },
      remote: { branch: remote.branch, message: remote.title },
    },
    chunks,
    current,
    judged: null,
    topic: null,
  };
}
