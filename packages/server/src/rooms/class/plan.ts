import type { ClassCreated } from '@mergerace/shared/classroom/class';
import type { ClassRequest, RoundPlan } from '@mergerace/shared/classroom/plan';
import { asWholeFile } from '@mergerace/shared/classroom/whole-file';
import { DUEL_RULES, withoutSpeed } from '@mergerace/shared/duel/rules';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { usualTiers } from '@mergerace/shared/puzzle/tiers';
import { Refusal } from '@mergerace/shared/refusal';
import { packIn, sourceOf } from '../../packs/library.ts';
import { hashOf } from '../../secrets.ts';
import type { Services } from '../services.ts';

/** Deals every round at once, so that the class no longer depends on the packs that the server has. */
export function planClass(
  services: Services,
  { title, scoring, rounds }: ClassRequest,
  hostKey: string,
): ClassCreated {
  return {
    type: 'created',
    at: services.clock.now(),
    title,
    scoring,
    rules: services.rules,
    hostHash: hashOf(hostKey),
    rounds: rounds.map((plan, index) => {
      services.advisor.requireLevels(plan.opponent ? [plan.opponent] : []);
      if (plan.duel !== undefined) {
        const duel = packIn(services.library, plan.pack)
          .duels?.()
          .find(({ id }) => id === plan.duel);
        if (!duel) throw new Refusal('no-such-duel', { id: plan.duel });
        const rules = scoring === 'speed' ? DUEL_RULES : withoutSpeed(DUEL_RULES);
        return { plan: { ...plan, terminal: false }, deal: [], duel: { duel, rules } };
      }
      const deal = dealRound(services, plan);
      if (!deal.length) throw new Refusal('empty-round', { round: index + 1 });
      return { plan, deal: plan.terminal ? deal.map(asWholeFile) : deal };
    }),
  };
}

export function dealRound(
  services: Services,
  { pack, language, puzzles, concepts, tiers, length }: RoundPlan,
): Puzzle[] {
  const offered = packIn(services.library, pack);
  const dealer = new Dealer(sourceOf(offered, language), services.newSeed());
  if (puzzles.length) {
    return [...new Set(puzzles)].map((id) => {
      const puzzle = offered.curated.find((candidate) => candidate.id === id);
      if (!puzzle) throw new Refusal('no-such-puzzle', { pack: offered.name, id });
      return puzzle;
    });
  }
  if (concepts.length) return dealer.practice(concepts, length);
  return dealer.match({
    tiers: tiers.length ? [...new Set(tiers)] : usualTiers(offered.tiers),
    length,
    conflictChance: 1,
  });
}
