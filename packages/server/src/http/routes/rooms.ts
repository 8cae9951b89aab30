import { parseOrRefuse, RoomRequest, SeatRequest } from '@mergerace/shared/protocol/messages';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Router } from 'express';
import { planTable } from '../../rooms/table/plan.ts';
import { newSecret } from '../../secrets.ts';
import { tooManyMisses } from '../guards.ts';
import type { RouteContext } from './context.ts';

export function roomRoutes({ services, directory, guards }: RouteContext): Router {
  return Router()
    .post('/rooms', async (request, response) => {
      await guards.perAddress('rooms', request);
      const created = await planTable(services, parseOrRefuse(RoomRequest, request.body));
      directory.requireSpace();
      response.status(201).json({ code: await services.store.create('table', created) });
    })
    .get('/rooms/:code', async (request, response) => {
      await guards.perAddress('joins', request);
      const { code, kind } = await guards.guessing(request, (knownOnly) =>
        knownOnly ? Promise.reject(tooManyMisses()) : directory.find(readCode(request.params.code)),
      );
      response.json({ code, isClass: kind === 'class' });
    })
    .post('/rooms/:code/seats', async (request, response) => {
      const { key = newSecret(), ...seat } = parseOrRefuse(SeatRequest, request.body);
      await guards.perSeat(key);
      await guards.perAddress('joins', request);
      const code = readCode(request.params.code);
      response.json(
        await guards.guessing(request, (knownOnly) => directory.reserve(code, { ...seat, key, knownOnly })),
      );
    });
}
