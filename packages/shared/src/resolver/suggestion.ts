import type { Parser } from '../languages/tree.ts';
import type { Lines } from '../merge/lines.ts';
import type { Region } from '../merge/merge.ts';

/** All that the resolver may know. A player's view holds the same, and never an answer. */
export interface ConflictedFile {
  path: string;
  regions: readonly Region[];
  /** Without one, the file is read by its lines. */
  parse?: Parser;
}

export interface Suggestion {
  lines: Lines;
  /** From 0 to 1: how often suggestions of this kind prove right. */
  confidence: number;
  strategy: string;
  /** One line, for a person. */
  reason: string;
  /** It may lose or misplace a side's work, and nothing in the merge shows that it does not. */
  guess?: boolean;
}

/** How deeply a strategy reads: whole sides, the words in them, or what the code declares and uses. */
export const DEPTHS = ['sides', 'words', 'names'] as const;
export type Depth = (typeof DEPTHS)[number];
