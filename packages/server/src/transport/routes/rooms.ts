import { LOCALE_HEADER } from '@mergerace/shared/locale';
import { parseOrRefuse, RoomRequest, SeatRequest } from '@mergerace/shared/protocol/messages';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { type Request, Router } from 'express';
import { placeOf } from '../../courses/course-rooms.ts';
import { planRace } from '../../rooms/race/plan.ts';
import { readReview } from '../../rooms/race/review.ts';
import { newSecret } from '../../secrets.ts';
import { bearerOf, type RouteContext } from './context.ts';

export function roomRoutes({ services, directory, guards }: RouteContext): Router {
  const { store } = services;
  /** For a request about one seat of the room in its address. */
  const withKey = async <T>(
    request: Request<{ code: string }>,
    key: string,
    attempt: (code: string, distrusted: boolean) => Promise<T>,
  ): Promise<T> => {
    await guards.perSeat(key);
    await guards.perAddress('joins', request);
    return guards.guessing(request, (distrusted) => attempt(readCode(request.params.code), distrusted));
  };

  return Router()
    .post('/rooms', async (request, response) => {
      await guards.perAddress('rooms', request);
      const created = await planRace(services, parseOrRefuse(RoomRequest, request.body));
      directory.requireSpace();
      response.status(201).json({ code: await store.create('table', created) });
    })
    .get('/rooms/:code', async (request, response) => {
      await guards.perAddress('joins', request);
      const code = readCode(request.params.code);
      const { kind } = await guards.guessing(request, async (distrusted) => {
        // The room refuses this newcomer, and so a class's host learns that somebody was kept out.
        if (distrusted)
          await directory.ask(code, {
            type: 'reserve',
            admission: { role: 'watcher', nickname: '', key: '', distrusted },
          });
        return directory.find(code);
      });
      const inCourse = kind === 'class' && (await placeOf(store.db, code)) ? true : undefined;
      response.json({ code, inCourse, isClass: kind === 'class', isDuel: kind === 'duel' || undefined });
    })
    .post('/rooms/:code/seats', async (request, response) => {
      const { key = newSecret(), ...seat } = parseOrRefuse(SeatRequest, request.body);
      const locale = request.get(LOCALE_HEADER);
      response.json(
        await withKey(request, key, (code, distrusted) =>
          directory.ask(code, { type: 'reserve', admission: { ...seat, key, distrusted, locale } }),
        ),
      );
    })
    .get('/rooms/:code/seat', async (request, response) => {
      const key = bearerOf(request);
      response.json(await withKey(request, key, (code) => directory.ask(code, { type: 'status', key })));
    })
    .get('/rooms/:code/reviews/:round', async (request, response) => {
      const [key, round] = [bearerOf(request), Number(request.params.round)];
      const review = await withKey(request, key, async (code) => {
        const kind = await directory.kindOf(code);
        if (kind === 'duel') throw new Refusal('no-review');
        return kind === 'class'
          ? directory.ask(code, { type: 'review', key, round })
          : readReview(store, code, key, round);
      });
      response.json(review);
    });
}
