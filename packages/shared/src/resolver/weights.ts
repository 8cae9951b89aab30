// Log-odds, fitted to real merges by tests/bench/resolver.ts. docs/resolver.md gives the method.

/** Where each strategy starts. One that real merges seldom reach stays near 0, which is even odds. */
export const STRATEGY_WEIGHTS = {
  'whitespace-only': 1.5,
  'contains-other': 1.28,
  'held-elsewhere': 0.97,
  'follow-rename': 1.26,
  'changelog-union': 2.48,
  'keyed-entries': 1.13,
  'line-merge': 0.74,
  'name-in-use': -0.04,
  'keep-deletion': 1.37,
  'higher-version': 2.4,
  'further-number': 0.11,
  'list-union': 0.25,
  'contains-words': 0.99,
  'word-merge': 0.43,
  'format-only': 1.23,
  'comment-only': 0.43,
  'shared-heading': 0.74,
  'same-addition': -0.55,
  'dependency-order': -0.01,
  'sorted-additions': 0.29,
  'independent-additions': 1.1,
  'larger-change': 0.21,
};

/** What each doubling of a risk takes away. */
export const RISK_WEIGHTS = {
  blending: -0.23,
  changelogLength: -0.17,
  remoteEdits: -0.06,
};
