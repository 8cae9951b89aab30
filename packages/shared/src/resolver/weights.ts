// Log-odds, fitted to real merges by tests/bench/resolver.ts. docs/resolver.md gives the method.

/**
 * Each strategy's log-odds before any risk. One that real merges seldom need stays near 0, which is even odds.
 * They are listed from the most trusted to the least, and a merge of parts is named after the last that it uses.
 */
export const STRATEGY_WEIGHTS = {
  'changelog-union': 2.52,
  'higher-version': 2.4,
  'whitespace-only': 1.5,
  'keep-deletion': 1.19,
  'follow-rename': 1.37,
  'contains-other': 1.28,
  'format-only': 1.24,
  'keyed-entries': 1.29,
  'independent-additions': 1.15,
  'contains-words': 0.99,
  'held-elsewhere': 0.97,
  'line-merge': 0.76,
  'shared-heading': 0.76,
  'word-merge': 0.44,
  'comment-only': 0.43,
  'sorted-additions': 0.29,
  'list-union': 0.26,
  'further-number': 0.11,
  'dependency-order': -0.01,
  'name-in-use': -0.03,
  'same-addition': -0.55,
  'larger-change': 0.21,
};

/** What each doubling of a risk takes away. */
export const RISK_WEIGHTS = {
  blending: -0.25,
  changelogLength: -0.17,
  remoteEdits: -0.06,
};
