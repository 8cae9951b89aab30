import { DEFAULT_LANGUAGE, type DealLanguage, type LanguageChoice } from '../puzzle/deal-language.ts';
import type { Tier } from '../puzzle/tiers.ts';

export const LEVELS = ['junior', 'mid', 'senior'] as const;
/** `agent` is offered only by a server that has one. */
export const ALL_LEVELS = [...LEVELS, 'agent'] as const;
export type Level = (typeof ALL_LEVELS)[number];

export const BUILT_IN_PACK = 'built-in';

/** What the host decides. */
export interface Settings {
  pack: string;
  language: LanguageChoice;
  tiers: Tier[];
  /** Pull requests in the deal. */
  length: number;
  /** The time limit; 0 is untimed. */
  seconds: number;
  conflictChance: number;
  opponents: Level[];
  hints: boolean;
  /** Players may ask the AI. */
  ask: boolean;
  /** `accuracy` gives nothing for speed or streak. */
  scoring: 'speed' | 'accuracy';
}

export const DEFAULT_SETTINGS: Settings = {
  pack: BUILT_IN_PACK,
  language: 'default',
  tiers: [1, 2, 3],
  length: 8,
  seconds: 300,
  conflictChance: 0.9,
  opponents: [],
  hints: false,
  ask: true,
  scoring: 'speed',
};

/** The one language that is dealt. The built-in pack always keeps to one, and another only when asked to. */
export function dealtLanguage({
  pack,
  language,
}: Pick<Settings, 'pack' | 'language'>): DealLanguage | undefined {
  if (language !== 'default') return language;
  return pack === BUILT_IN_PACK ? DEFAULT_LANGUAGE : undefined;
}
