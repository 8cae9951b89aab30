import type { ClassCreated } from '@mergerace/shared/classroom/class';
import type { ClassRequest, RoundPlan } from '@mergerace/shared/classroom/plan';
import { asWholeFile } from '@mergerace/shared/classroom/whole-file';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { hashOf } from '../../secrets.ts';
import { requireLevels, shelfOf } from '../offer.ts';
import type { Services } from '../services.ts';

/** Deals every round at once, so that the class no longer depends on the packs that the server has. */
export function planClass(
  services: Services,
  { title, scoring, rounds }: ClassRequest,
  hostKey: string,
): ClassCreated {
  return {
    ...{ type: 'created', at: Date.now(), title, scoring, hostHash: hashOf(hostKey) },
    rounds: rounds.map((plan, index) => {
      requireLevels(services, plan.opponent ? [plan.opponent] : []);
      const deal = dealRound(services, plan);
      if (!deal.length)
        throw new Refusal('malformed', `Round ${index + 1} has no puzzles: choose some, or other concepts.`);
      return { plan, deal: plan.terminal ? deal.map(asWholeFile) : deal };
    }),
  };
}

function dealRound(services: Services, { pack, puzzles, concepts, tiers, length }: RoundPlan): Puzzle[] {
  const shelf = shelfOf(services, pack);
  const dealer = new Dealer(shelf, services.newSeed());
  if (puzzles.length) {
    return [...new Set(puzzles)].map((id) => {
      const puzzle = shelf.curated.find((candidate) => candidate.id === id);
      if (!puzzle) throw new Refusal('malformed', `puzzles: ${shelf.name} has no puzzle "${id}"`);
      return puzzle;
    });
  }
  if (concepts.length) return dealer.practice(concepts, length);
  return dealer.match({ tiers: tiers.length ? [...new Set(tiers)] : shelf.tiers, length, conflictChance: 1 });
}
