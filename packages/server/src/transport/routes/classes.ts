import { ClassRequest } from '@mergerace/shared/classroom/plan';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import { Submission } from '@mergerace/shared/protocol/class-messages';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { CODE_LENGTH, readCode } from '@mergerace/shared/protocol/room-code';
import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { type Request, Router } from 'express';
import { plansByLanguage, readClassPlans } from '../../packs/class-plans.ts';
import { packIn } from '../../packs/library.ts';
import { toCsv } from '../../rooms/class/export.ts';
import { planClass } from '../../rooms/class/plan.ts';
import { newSecret } from '../../secrets.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { requireClassKey } from './course-access.ts';

export function classRoutes(context: RouteContext): Router {
  const { services, directory, guards } = context;
  const plans = readClassPlans();

  /** The class itself checks the secret. */
  const asHost = async <Type extends 'report' | 'export' | 'delete'>(
    request: Request<{ code: string }>,
    type: Type,
  ) => {
    await guards.perSeat(bearerOf(request));
    return guards.guessing(request, () =>
      directory.ask<Type>(readCode(request.params.code), { type, key: bearerOf(request) }),
    );
  };

  return Router()
    .get('/class-options', async (request, response) => {
      await requireClassKey(context, request);
      const packs = services.library.packs.map(
        ({ id, name, tiers, languages, curated, classOnly = false }) => ({
          id,
          name,
          tiers,
          languages,
          classOnly,
          puzzles: curated.map((puzzle) => {
            const { id, title, tier, concepts } = puzzle;
            return { id, title, tier, concepts, language: languageOfPuzzle(puzzle) };
          }),
        }),
      );
      const plansIn = plansByLanguage(plans, packIn(services.library, BUILT_IN_PACK).curated);
      response.json({ plans, plansIn, packs } satisfies ClassOptions);
    })
    .get('/class-options/:pack/:puzzle', async (request, response, next) => {
      await requireClassKey(context, request);
      const puzzle = packIn(services.library, request.params.pack).curated.find(
        ({ id }) => id === request.params.puzzle,
      );
      if (!puzzle) return next();
      response.json(puzzleView(puzzle));
    })
    .post('/classes', async (request, response) => {
      await requireClassKey(context, request);
      const wanted = parseOrRefuse(ClassRequest, request.body);
      await guards.perAddress('classes', request);
      directory.requireSpace();
      const hostKey = newSecret();
      const code = await services.store.create('class', planClass(services, wanted, hostKey));
      response.status(201).json({ code, hostKey });
    })
    .get('/classes/:code/report', async (request, response) => {
      response.json(await asHost(request, 'report'));
    })
    .get('/classes/:code/export.json', async (request, response) => {
      response.json(await asHost(request, 'export'));
    })
    .get('/classes/:code/export.csv', async (request, response) => {
      const csv = toCsv(await asHost(request, 'report'));
      response.type('csv').send(csv);
    })
    .delete('/classes/:code', async (request, response) => {
      await asHost(request, 'delete');
      response.json({});
    })
    .post('/submissions', async (request, response) => {
      const submission = parseOrRefuse(Submission, request.body);
      const code = readCode(submission.code);
      await guards.perSeat(code);
      const personal = { ...submission, code: code.slice(CODE_LENGTH) };
      response.json(
        await guards.guessing(request, () =>
          directory.ask(code.slice(0, CODE_LENGTH), { type: 'submit', submission: personal }),
        ),
      );
    });
}
