import type { Lines } from '../merge/lines.ts';
import type { Side, Versions } from '../merge/merge.ts';
import { doubtOf, isTrivial, type StrategyName } from './confidence.ts';
import type { Survey } from './survey.ts';

export interface Proposal {
  strategy: StrategyName;
  lines: Lines;
  reason: string;
}

/** Where a chunk stands in its file. */
export interface Place {
  file: Survey;
  /** The merged lines on either side of the chunk. */
  above: Lines;
  below: Lines;
}

export interface Site extends Place {
  /** Hands a simpler conflict to the other strategies. */
  solve(simpler: Versions): Proposal;
}

/** Proposes a resolution, or nothing where it does not apply. */
export type Strategy = (chunk: Versions, site: Site) => Proposal | undefined;

/** Tries a rule from local's point of view, then from remote's. */
export function eitherWay(
  rule: (chunk: Versions, side: Side, other: Side, site: Site) => Proposal | undefined,
): Strategy {
  return (chunk, site) => rule(chunk, 'local', 'remote', site) ?? rule(chunk, 'remote', 'local', site);
}

/** Parts put end to end. The whole is as doubtful as its most doubtful step, and takes that one's name. */
export function combine(parts: readonly Proposal[], strategy: StrategyName, reason: string): Proposal {
  const lines = parts.flatMap((part) => part.lines);
  const [weakest] = parts
    .filter((part) => part.strategy !== strategy && !isTrivial(part.strategy))
    .sort((a, b) => doubtOf(b.strategy) - doubtOf(a.strategy));
  if (!weakest) return { strategy, lines, reason };

  const weaker = doubtOf(weakest.strategy) > doubtOf(strategy) ? weakest : { strategy, reason };
  // Among several parts, the reader most needs to know of the one where something gave way.
  return {
    strategy: weaker.strategy,
    lines,
    reason: parts.length > 1 ? `${weakest.reason} The rest fits around that.` : weaker.reason,
  };
}
