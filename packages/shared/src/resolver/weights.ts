// Log-odds, fitted to real merges by tests/bench/resolver.ts. docs/resolver.md gives the method.

/** The log-odds of any suggestion that is no guess. */
export const BASE_WEIGHT = 1.28;

/**
 * What each strategy adds. One that real merges seldom need stays near 0.
 * They are listed from the most trusted to the least, and a merge of parts is named after the last that it uses.
 */
export const STRATEGY_WEIGHTS = {
  'changelog-union': 0.86,
  'higher-version': 1.08,
  'whitespace-only': 0.18,
  'follow-rename': -0.99,
  'follow-move': 0,
  'contains-other': 0.57,
  'format-only': -0.01,
  'held-elsewhere': 0,
  'keyed-entries': -0.18,
  'list-union': 0,
  'independent-additions': 0,
  'line-merge': -0.24,
  'shared-heading': 0,
  'sorted-additions': 0,
};

/** What each doubling of a risk takes away. */
export const RISK_WEIGHTS = {
  blending: -0.14,
  rewriting: -0.28,
  spread: -0.88,
};
