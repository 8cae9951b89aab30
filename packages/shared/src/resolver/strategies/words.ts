import { assemble, chunksOf, merge, SIDES } from '../../merge/merge.ts';
import { overlap } from '../likeness.ts';
import { byVersion } from '../part.ts';
import type { Strategy } from '../strategy.ts';
import { fromTokens, toTokens, wordsOf } from '../tokens.ts';

/** Bounds the quadratic diff. Longer texts also merge by accident more than by sense. */
const MAX_TOKENS = 1000;
const MIN_KEPT = 0.5;

export const wordMerge: Strategy = (chunk) => {
  const tokens = byVersion((version) => toTokens(chunk[version]));
  if (Object.values(tokens).some(({ length }) => !length || length > MAX_TOKENS)) return;
  // An edit seldom carries over to what the other side wrote anew.
  if (SIDES.some((side) => overlap(wordsOf(chunk.base), wordsOf(chunk[side])) < MIN_KEPT)) return;
  const regions = merge(tokens);
  if (chunksOf(regions).length) return;
  const lines = fromTokens(assemble(regions, () => []));
  return {
    strategy: 'word-merge',
    lines,
    reason:
      'The sides changed different words, so both changes fit. That they make sense together is a guess.',
    guess: true,
  };
};
