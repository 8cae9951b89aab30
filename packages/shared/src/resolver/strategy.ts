import type { Lines } from '../merge/lines.ts';
import type { Side } from '../merge/merge.ts';
import { isTrivial, type StrategyName, trustRank } from './confidence.ts';
import type { FileFacts } from './file-facts.ts';
import type { Part } from './part.ts';

export interface Proposal {
  strategy: StrategyName;
  lines: Lines;
  reason: string;
  /** It may lose or misplace a side's work, and nothing in the merge shows that it does not. */
  guess?: boolean;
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
  solve(simpler: Part): Proposal;
}

/** Proposes a resolution, or nothing where it does not apply. */
export type Strategy = (chunk: Part, input: StrategyInput) => Proposal | undefined;

/** Tries a rule from local's point of view, then from remote's. */
export function eitherWay(
  rule: (chunk: Part, side: Side, other: Side, input: StrategyInput) => Proposal | undefined,
): Strategy {
  return (chunk, input) => rule(chunk, 'local', 'remote', input) ?? rule(chunk, 'remote', 'local', input);
}

/** Marks a proposal as a guess where there is a doubt, and says why. */
export function doubted(proposal: Proposal, doubt: string | false | undefined): Proposal {
  return doubt && !proposal.guess
    ? { ...proposal, guess: true, reason: `${proposal.reason} ${doubt}` }
    : proposal;
}

/**
 * Joins the parts of a chunk. The result is named after the least trusted strategy that had a share in it,
 * and is a guess if any part is.
 */
export function combine(parts: readonly Proposal[], strategy: StrategyName, reason: string): Proposal {
  const lines = parts.flatMap((part) => part.lines);
  const [weakest] = parts
    .filter((part) => part.guess || (part.strategy !== strategy && !isTrivial(part.strategy)))
    .sort(
      (a, b) => Number(b.guess ?? 0) - Number(a.guess ?? 0) || trustRank(b.strategy) - trustRank(a.strategy),
    );
  if (!weakest) return { strategy, lines, reason };

  const { guess } = weakest;
  const weaker = guess || trustRank(weakest.strategy) > trustRank(strategy) ? weakest : { strategy, reason };
  // Of several parts, the least trusted is the one that a person should look at, so its reason is given.
  return {
    strategy: isTrivial(weaker.strategy) ? strategy : weaker.strategy,
    lines,
    reason: parts.length > 1 ? `${weakest.reason} The rest fits around that.` : weaker.reason,
    guess,
  };
}
