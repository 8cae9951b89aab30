import { readCode } from '@mergerace/shared/protocol/room-code';
import { Router } from 'express';
import { planDuelRoom } from '../../rooms/duel/plan.ts';
import { bearerOf, type RouteContext } from './context.ts';

export function duelRoutes({ services, directory, guards }: RouteContext): Router {
  return Router()
    .post('/duels', async (request, response) => {
      await guards.perAddress('rooms', request);
      const created = planDuelRoom(services, request.body);
      directory.requireSpace();
      response.status(201).json({ code: await services.store.create('duel', created) });
    })
    .get('/rooms/:code/duels/:match/repository.zip', async (request, response) => {
      const [key, match] = [bearerOf(request), Number(request.params.match)];
      await guards.perSeat(key);
      await guards.perAddress('rooms', request);
      const history = await guards.guessing(request, () =>
        directory.ask(readCode(request.params.code), { type: 'history', key, match }),
      );
      // Few servers are ever asked for one, so the libraries are loaded only then.
      const { zippedRepository } = await import('../../rooms/duel/repository.ts');
      const folder = `duel-${history.id.replace(/[^\w-]+/g, '-')}`;
      response.attachment(`${folder}.zip`).send(Buffer.from(await zippedRepository(history, folder)));
    });
}
