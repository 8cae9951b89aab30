import { summaryOf } from '@mergerace/shared/duel/room-view';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { type Request, Router } from 'express';
import { plansByLanguage, readClassPlans } from '../../packs/class-plans.ts';
import { type Library, packIn } from '../../packs/library.ts';

/** What a class can be made of. `libraryFor` throws a `Refusal` for whoever may not know. */
export function classOptionRoutes(libraryFor: (request: Request) => Promise<Library>): Router {
  const plans = readClassPlans();
  return Router({ mergeParams: true })
    .get('/', async (request, response) => {
      const library = await libraryFor(request);
      const packs = library.packs.map(
        ({ id, name, tiers, languages, curated, duels, classOnly = false }) => ({
          id,
          name,
          tiers,
          languages,
          classOnly,
          duels: duels?.().map(summaryOf) ?? [],
          puzzles: curated.map((puzzle) => {
            const { id, title, tier, concepts } = puzzle;
            return { id, title, tier, concepts, language: languageOfPuzzle(puzzle) };
          }),
        }),
      );
      const plansIn = plansByLanguage(plans, packIn(library, BUILT_IN_PACK).curated);
      response.json({ plans, plansIn, packs } satisfies ClassOptions);
    })
    .get('/:pack/:puzzle', async (request, response, next) => {
      const { curated } = packIn(await libraryFor(request), request.params.pack);
      const puzzle = curated.find(({ id }) => id === request.params.puzzle);
      if (!puzzle) return next();
      response.json(puzzleView(puzzle));
    });
}
