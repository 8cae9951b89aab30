import type { Lines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';
import { distance } from './likeness.ts';
import type { Survey } from './survey.ts';
import { RISK_WEIGHTS, STRATEGY_WEIGHTS } from './weights.ts';

/** Suggestions at or over this are applied without asking, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.7;

/** Git settles these by itself, so they arise only in the parts of a chunk, and there is nothing to measure. */
type Trivial = 'identical' | 'one-side-unchanged';
export type StrategyName = Trivial | keyof typeof STRATEGY_WEIGHTS;
export type Risks = Record<keyof typeof RISK_WEIGHTS, number>;

export function isTrivial(strategy: StrategyName): strategy is Trivial {
  return strategy === 'identical' || strategy === 'one-side-unchanged';
}

const BY_TRUST = Object.keys(STRATEGY_WEIGHTS);

/** A rank and not the weight itself, so that fitting the weights moves no chunk to another strategy. */
export function doubtOf(strategy: StrategyName): number {
  return BY_TRUST.indexOf(strategy);
}

/** What makes a suggestion less likely to be right, whatever its strategy. Each is counted in doublings. */
export function risksOf({ local, remote }: Versions, lines: Lines, file: Survey): Risks {
  const doublings = (count: number): number => Math.log2(Math.max(count, 1));
  return {
    // The words by which it differs from the nearer side: that much of it nobody has run.
    blending: doublings(1 + Math.min(distance(lines, local), distance(lines, remote))),
    // Changelogs that have been apart for long tend to be rewritten when they meet.
    changelogLength: file.kind === 'changelog' ? doublings(Math.max(local.length, remote.length)) : 0,
    // The more that comes in, the likelier that some of it has to be adapted.
    remoteEdits: doublings(file.edits.remote().length),
  };
}

/** In whole hundredths, and never certain. */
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
