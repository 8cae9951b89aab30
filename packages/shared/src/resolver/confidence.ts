import type { Lines } from '../merge/lines.ts';
import type { Versions } from '../merge/merge.ts';
import type { FileFacts } from './file-facts.ts';
import { distance } from './likeness.ts';
import { BASE_WEIGHT, RISK_WEIGHTS, STRATEGY_WEIGHTS } from './weights.ts';

/** Suggestions at or over this are applied without asking, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.7;

/** Files with a guess equal the commit about this often. No weight can raise it. */
export const GUESS_CONFIDENCE = 0.45;

/** Up to this many edits by remote are an everyday change, and no risk. */
const FEW_EDITS = 4;

/** Git merges these cases by itself. They arise only in the parts of a chunk, and so have no fitted weight. */
type Trivial = 'identical' | 'one-side-unchanged';
/** These never have evidence for what they drop or how they order. The most trusted comes first. */
const GUESSING = [
  'keep-deletion',
  'contains-words',
  'word-merge',
  'comment-only',
  'further-number',
  'dependency-order',
  'name-in-use',
  'same-addition',
  'larger-change',
] as const;
type Weighted = keyof typeof STRATEGY_WEIGHTS;
export type StrategyName = Trivial | Weighted | (typeof GUESSING)[number];
export type Risks = Record<keyof typeof RISK_WEIGHTS, number>;

export function isTrivial(strategy: StrategyName): strategy is Trivial {
  return strategy === 'identical' || strategy === 'one-side-unchanged';
}

const BY_TRUST = [...Object.keys(STRATEGY_WEIGHTS), ...GUESSING];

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
    // Where local changed many lines and few of its edits merged cleanly, remote's work may no longer fit.
    rewriting: doublings(file.rewriting()),
    // Each edit that remote brings, in a chunk or not, may have to be adapted to local's work.
    spread: doublings(file.edits.remote().length / FEW_EDITS),
  };
}

/** Rounded to hundredths, and at most 0.99. */
export function toConfidence(logOdds: number): number {
  return Math.min(Math.round(100 / (1 + Math.exp(-logOdds))), 99) / 100;
}

export function confidenceOf(strategy: StrategyName, risks: Risks, guess = false): number {
  if (guess) return GUESS_CONFIDENCE;
  if (isTrivial(strategy)) return toConfidence(Number.POSITIVE_INFINITY);
  if (!(strategy in STRATEGY_WEIGHTS)) return GUESS_CONFIDENCE;
  const names = Object.keys(risks) as (keyof Risks)[];
  const start = BASE_WEIGHT + STRATEGY_WEIGHTS[strategy as Weighted];
  return toConfidence(names.reduce((sum, name) => sum + RISK_WEIGHTS[name] * risks[name], start));
}
