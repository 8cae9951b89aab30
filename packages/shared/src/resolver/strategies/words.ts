import { assemble, chunksOf, merge } from '../../merge/merge.ts';
import type { Strategy } from '../strategy.ts';
import { fromTokens, toTokens } from '../tokens.ts';

export const wordMerge: Strategy = ({ base, local, remote }) => {
  const regions = merge({ base: toTokens(base), local: toTokens(local), remote: toTokens(remote) });
  if (chunksOf(regions).length) return undefined;
  return {
    strategy: 'word-merge',
    lines: fromTokens(assemble(regions, () => [])),
    reason: 'The sides changed different words, so both changes fit.',
  };
};
