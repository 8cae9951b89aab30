import { assemble, chunksOf, merge } from '../../merge/merge.ts';
import { byVersion } from '../part.ts';
import type { Strategy } from '../strategy.ts';
import { fromTokens, toTokens } from '../tokens.ts';

/** Bounds the quadratic diff. Longer texts also merge by accident more than by sense. */
const MAX_TOKENS = 1000;

export const wordMerge: Strategy = (chunk) => {
  const tokens = byVersion((version) => toTokens(chunk[version]));
  if (Object.values(tokens).some(({ length }) => !length || length > MAX_TOKENS)) return;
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
