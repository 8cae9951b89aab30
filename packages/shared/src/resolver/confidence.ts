/** Suggestions at or over this are applied without asking, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.7;

/** How often each strategy proves right. */
export const CONFIDENCE = {
  identical: 0.99,
  'one-side-unchanged': 0.99,
  'whitespace-only': 0.85,
  'only-addition': 0.9,
  'keep-deletion': 0.65,
  'contains-other': 0.75,
  'word-merge': 0.7,
  'independent-additions': 0.55,
  'declared-first': 0.7,
  'name-in-use': 0.7,
  'prefer-local': 0.4,
} as const;

export type StrategyName = keyof typeof CONFIDENCE;
