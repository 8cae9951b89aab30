import type { Level } from '@mergerace/shared/match/settings';
import type { View } from '@mergerace/shared/match/view';
import { Random } from '@mergerace/shared/random';
import type { Advisor } from './advisor.ts';
import { type Decision, decide } from './opponent.ts';

/** What plays for a racer who is no person: a view in, a move out. */
export type Mind = (view: View, hurry: AbortSignal) => Promise<Decision>;

export function mindOf(level: Level, seed: string, advisor: Advisor): Mind {
  const random = new Random(seed);
  return async (view, hurry) => {
    if (level !== 'agent' || view.current === null) return decide(view, level, random);
    const askedAt = Date.now();
    const advice = await advisor.advise(view.puzzle, view.current, hurry);
    const decision = decide(view, level, random, advice);
    return { ...decision, delayMs: Math.max(decision.delayMs, Date.now() - askedAt) };
  };
}
