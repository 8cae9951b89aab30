import type { Lines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';
import type { FileFacts } from './file-facts.ts';
import { distance } from './likeness.ts';
import { RISK_WEIGHTS, STRATEGY_WEIGHTS } from './weights.ts';

/** Suggestions at or over this are applied without asking, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.7;

/** Git merges these cases by itself. They arise only in the parts of a chunk, and so have no fitted weight. */
type Trivial = 'identical' | 'one-side-unchanged';
export type StrategyName = Trivial | keyof typeof STRATEGY_WEIGHTS;
export type Risks = Record<keyof typeof RISK_WEIGHTS, number>;

export function isTrivial(strategy: StrategyName): strategy is Trivial {
  return strategy === 'identical' || strategy === 'one-side-unchanged';
}

const BY_TRUST = Object.keys(STRATEGY_WEIGHTS);

/** 0 for the most trusted. It is the order of the list, so fitting the weights again changes no strategy's rank. */
export function trustRank(strategy: StrategyName): number {
  return BY_TRUST.indexOf(strategy);
}

/** What makes a suggestion less likely to be right, whatever its strategy. Each is the base-2 logarithm of a count. */
export function risksOf({ local, remote }: Versions, lines: Lines, file: FileFacts): Risks {
  const doublings = (count: number): number => Math.log2(Math.max(count, 1));
  return {
    // The further it is from both sides, in words, the more of it nobody has ever run.
    blending: doublings(1 + Math.min(distance(lines, local), distance(lines, remote))),
    // Maintainers tend to rewrite a changelog when a side has added much to it.
    changelogLength: file.kind === 'changelog' ? doublings(Math.max(local.length, remote.length)) : 0,
    // The more places remote changed, the likelier that some of its work has to be adapted.
    remoteEdits: doublings(file.edits.remote().length),
  };
}

/** Rounded to hundredths, and at most 0.99. */
export function toConfidence(logOdds: number): number {
  return Math.min(Math.round(100 / (1 + Math.exp(-logOdds))), 99) / 100;
}

export function confidenceOf(strategy: StrategyName, risks: Risks): number {
  if (isTrivial(strategy)) return toConfidence(Number.POSITIVE_INFINITY);
  const names = Object.keys(risks) as (keyof Risks)[];
  return toConfidence(
    names.reduce((sum, name) => sum + RISK_WEIGHTS[name] * risks[name], STRATEGY_WEIGHTS[strategy]),
  );
}
