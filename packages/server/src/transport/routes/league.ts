import { PublicEntry } from '@mergerace/shared/protocol/league';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { type Request, Router } from 'express';
import { dailyFor, dailyRoomOf } from '../../league/daily.ts';
import {
  createGuest,
  deleteGuest,
  type Guest,
  guestIdOf,
  guestWith,
  profileOf,
  renameGuest,
} from '../../league/guests.ts';
import { isPresentable } from '../../league/nicknames.ts';
import { findQuickMatch } from '../../league/quick-match.ts';
import { publicReplay, readRecording } from '../../league/replays.ts';
import { bearerOf, type RouteContext } from './context.ts';

export function leagueRoutes({ services, directory, guards }: RouteContext): Router {
  const { store } = services;

  const guestOf = async (request: Request): Promise<Guest> => {
    await guards.perSeat(`guest ${bearerOf(request)}`);
    return guards.guessing(request, () => guestWith(store.db, bearerOf(request)));
  };
  /** A guest who wants to play in public, and the way to seat them. Their own key opens that seat. */
  const entrantOf = async (
    request: Request,
  ): Promise<{ guest: Guest; seatIn: (code: string) => Promise<unknown> }> => {
    const { nickname } = parseOrRefuse(PublicEntry, request.body);
    if (!isPresentable(nickname)) throw new Refusal('offensive-nickname');
    const guest = await guestOf(request);
    await guards.perAddress('rooms', request);
    directory.requireSpace();
    if (nickname !== guest.nickname) await renameGuest(store.db, guest, nickname);
    const key = readCode(bearerOf(request));
    const admission = { role: 'player', nickname, key, guest: key, invited: true } as const;
    return { guest, seatIn: (code) => directory.ask(code, { type: 'seat', admission }) };
  };

  return Router()
    .post('/guests', async (request, response) => {
      await guards.perAddress('guests', request);
      response.status(201).json({ key: await createGuest(store.db, services.clock.now()) });
    })
    .get('/profile', async (request, response) => {
      response.json(await profileOf(store.db, await guestOf(request)));
    })
    .delete('/profile', async (request, response) => {
      await deleteGuest(store.db, await guestOf(request));
      response.json({});
    })
    .post('/quick', async (request, response) => {
      const { guest, seatIn } = await entrantOf(request);
      response.json({ code: await findQuickMatch(store, guest, seatIn) });
    })
    .get('/daily', async (request, response) => {
      await guards.perAddress('joins', request);
      response.json(await dailyFor(store.db, guestIdOf(bearerOf(request)), services.clock.now()));
    })
    .post('/daily', async (request, response) => {
      const { guest, seatIn } = await entrantOf(request);
      const code = await dailyRoomOf(services, guest);
      await seatIn(code);
      response.json({ code });
    })
    .get('/replays/:id', async (request, response) => {
      await guards.perAddress('rooms', request);
      response.json(publicReplay(await readRecording(store, request.params.id)));
    });
}
