import { type Answer, isOpen } from './key.ts';

export const ONE_FILE_TIERS = [1, 2, 3, 4] as const;
export const WHOLE_TIER = 5;
export const TIERS = [...ONE_FILE_TIERS, WHOLE_TIER] as const;
export type Tier = (typeof TIERS)[number];

export type OneFileTier = (typeof ONE_FILE_TIERS)[number];

export const MAX_CHUNKS = 4;

export const TIER_RULES: Record<Tier, string> = {
  1: 'one chunk, which every pick solves',
  2: 'picks solve every chunk, and a pick can be wrong in one at most',
  3: 'picks solve every chunk, and a pick can be wrong in two or more',
  4: 'at least one chunk has to be typed',
  5: 'a whole merge or rebase',
};

/** What a pack deals when no tier is named. Whole merges have to be chosen, unless it has nothing else. */
export function usualTiers(offered: readonly Tier[]): Tier[] {
  return offered.filter((tier) => tier !== WHOLE_TIER || offered.length === 1);
}

/** The lowest tier that a puzzle with these answers fits. */
export function tierFor(answers: readonly Answer[]): Tier {
  if (answers.some(({ accepted }) => !accepted.length)) return 4;
  const keyed = answers.filter((answer) => !isOpen(answer)).length;
  if (keyed > 1) return 3;
  return keyed || answers.length > 1 ? 2 : 1;
}

/** A puzzle of tier 1 may also be set in tier 2. */
export function fitsTier(tier: Tier, answers: readonly Answer[]): boolean {
  const lowest = tierFor(answers);
  return tier === lowest || (tier === 2 && lowest === 1);
}
