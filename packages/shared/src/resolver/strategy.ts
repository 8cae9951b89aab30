import type { Lines } from '../merge/lines.ts';
import type { Side, Versions } from '../merge/merge.ts';
import { isTrivial, type StrategyName, trustRank } from './confidence.ts';
import type { FileFacts } from './file-facts.ts';

export interface Proposal {
  strategy: StrategyName;
  lines: Lines;
  reason: string;
}

/** Where a chunk stands in its file. */
export interface Surroundings {
  file: FileFacts;
  /** The merged lines on either side of the chunk. */
  above: Lines;
  below: Lines;
}

export interface StrategyInput extends Surroundings {
  /** Hands a simpler conflict to the other strategies. */
  solve(simpler: Versions): Proposal;
}

/** Proposes a resolution, or nothing where it does not apply. */
export type Strategy = (chunk: Versions, input: StrategyInput) => Proposal | undefined;

/** Tries a rule from local's point of view, then from remote's. */
export function eitherWay(
  rule: (chunk: Versions, side: Side, other: Side, input: StrategyInput) => Proposal | undefined,
): Strategy {
  return (chunk, input) => rule(chunk, 'local', 'remote', input) ?? rule(chunk, 'remote', 'local', input);
}

/** Joins the parts of a chunk. The result is named after the least trusted strategy that had a share in it. */
export function combine(parts: readonly Proposal[], strategy: StrategyName, reason: string): Proposal {
  const lines = parts.flatMap((part) => part.lines);
  const [weakest] = parts
    .filter((part) => part.strategy !== strategy && !isTrivial(part.strategy))
    .sort((a, b) => trustRank(b.strategy) - trustRank(a.strategy));
  if (!weakest) return { strategy, lines, reason };

  const weaker = trustRank(weakest.strategy) > trustRank(strategy) ? weakest : { strategy, reason };
  // Of several parts, the least trusted is the one that a person should look at, so its reason is given.
  return {
    strategy: weaker.strategy,
    lines,
    reason: parts.length > 1 ? `${weakest.reason} The rest fits around that.` : weaker.reason,
  };
}
