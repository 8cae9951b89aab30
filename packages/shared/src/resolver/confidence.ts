import type { Versions } from '../merge/merge.ts';

/** Suggestions at or over this are applied without asking, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.7;

/** A chunk is long if any of its three versions has more lines than this. */
const SHORT_LINES = 20;

/**
 * How often each strategy gave what maintainers committed, on a short chunk and on a long one.
 * docs/resolver.md says how this is measured.
 */
export const CONFIDENCE = {
  identical: [0.99, 0.99],
  'one-side-unchanged': [0.99, 0.99],
  'whitespace-only': [0.84, 0.78],
  'contains-other': [0.78, 0.65],
  'held-elsewhere': [0.72, 0.71],
  'follow-rename': [0.85, 0.4],
  'changelog-union': [0.8, 0.42],
  'keyed-entries': [0.8, 0.5],
  'line-merge': [0.59, 0.54],
  'keep-deletion': [0.81, 0.94],
  'higher-version': [0.94, 0.5],
  'further-number': [0.44, 0.5],
  'list-union': [0.54, 0.5],
  'contains-words': [0.66, 0.33],
  'word-merge': [0.57, 0.38],
  'format-only': [0.78, 0.5],
  'comment-only': [0.63, 0.5],
  'shared-heading': [0.5, 0.5],
  'same-addition': [0.33, 0.5],
  'dependency-order': [0.5, 0.5],
  'sorted-additions': [0.5, 0.5],
  'independent-additions': [0.43, 0.58],
  'name-in-use': [0.44, 0.5],
  'larger-change': [0.52, 0.63],
} as const;

export type StrategyName = keyof typeof CONFIDENCE;

export function confidenceOf(strategy: StrategyName, { base, local, remote }: Versions): number {
  const [short, long] = CONFIDENCE[strategy];
  return Math.max(base.length, local.length, remote.length) > SHORT_LINES ? long : short;
}
