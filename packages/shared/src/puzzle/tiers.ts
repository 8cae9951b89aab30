import { type Answer, isOpen } from './key.ts';

export const TIERS = [1, 2, 3, 4] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_RULES: Record<Tier, string> = {
  1: 'one chunk, which every pick solves',
  2: 'one or two chunks, at most one of them keyed, all solved by picks',
  3: 'two to four chunks, more than half of them keyed, all solved by picks',
  4: 'two to four chunks, more than half of them keyed, at least one that no pick solves',
};

export function fitsTier(tier: Tier, answers: readonly Answer[]): boolean {
  const chunks = answers.length;
  const keyed = answers.filter((answer) => !isOpen(answer)).length;
  const needsTyping = answers.some((answer) => answer.accepted.length === 0);
  if (needsTyping !== (tier === 4)) return false;
  if (tier === 1) return chunks === 1 && keyed === 0;
  if (tier === 2) return chunks >= 1 && chunks <= 2 && keyed <= 1;
  return chunks >= 2 && chunks <= 4 && keyed > chunks / 2;
}
