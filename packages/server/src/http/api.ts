import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { Catalog, LessonText } from '@mergerace/shared/protocol/catalog';
import { parseOrRefuse, RoomRequest, SeatRequest } from '@mergerace/shared/protocol/messages';
import { Refusal, type RefusalCode } from '@mergerace/shared/protocol/refusal';
import { readCode } from '@mergerace/shared/protocol/room-code';
import express, { type ErrorRequestHandler, type Request, type RequestHandler, Router } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Plan } from '../rooms/plan.ts';
import type { Services } from '../rooms/services.ts';

export const ROOM_NAME = 'race';

const MAX_ROOMS = 5000;
// A whole school can stand behind one address.
const ROOMS_PER_MINUTE = 600;
const SEATS_PER_MINUTE = 3000;

const STATUS: Partial<Record<RefusalCode, number>> = {
  'no-such-room': 404,
  'too-large': 413,
  busy: 429,
  'server-error': 500,
};

/** Colyseus's own matchmaking routes are not served: these are the only way into a room. */
export function api({ library, log }: Services): Router {
  const router = Router().use(express.json({ limit: '16kb' }));

  router.get('/catalog', (_request, response) => {
    response.json({
      packs: library.shelves.map(({ id, name, tiers }) => ({ id, name, tiers })),
      concepts: [...new Set(library.shelves[0]?.curated.flatMap(({ concepts }) => concepts))],
      lessons: library.lessons.map(({ id, title, summary }) => ({ id, title, summary })),
    } satisfies Catalog);
  });

  router.get('/lessons/:id', (request, response, next) => {
    const lesson = library.lessons.find(({ id }) => id === request.params.id);
    if (!lesson) return next();
    const { id, title, summary, body, takeaway, puzzles } = lesson;
    response.json({ id, title, summary, body, takeaway, puzzleCount: puzzles.length } satisfies LessonText);
  });

  router.post('/rooms', perAddress(ROOMS_PER_MINUTE), async (request, response) => {
    // Made here for its refusals, which Colyseus would not pass on.
    const plan = new Plan(library, parseOrRefuse(RoomRequest, request.body));
    if (matchMaker.stats.local.roomCount >= MAX_ROOMS)
      throw new Refusal('busy', 'The server is full. Try again later.');
    const room = await matchMaker.createRoom(ROOM_NAME, { request: plan.request });
    response.status(201).json({ code: room.roomId });
  });

  router.use('/rooms/:code', perAddress(SEATS_PER_MINUTE));

  router.get('/rooms/:code', async (request, response) => {
    response.json({ code: (await findRoom(request)).roomId });
  });

  router.post('/rooms/:code/seats', async (request, response) => {
    const seat = parseOrRefuse(SeatRequest, request.body);
    response.json(await matchMaker.reserveSeatFor(await findRoom(request), seat));
  });

  router.use((_request, response) => {
    response.status(404).json(new Refusal('malformed', 'There is nothing at that address.'));
  });

  const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = toRefusal(error);
    if (refusal.code === 'server-error') log.error({ err: error }, 'a request failed');
    response.status(STATUS[refusal.code] ?? 400).json(refusal);
  };
  return router.use(refuse);
}

async function findRoom({ params }: Request<{ code: string }>): Promise<IRoomCache> {
  const room = await matchMaker.driver.findOne({ roomId: readCode(params.code) });
  if (!room)
    throw new Refusal('no-such-room', 'No room has that code. It may be mistyped, or the room has closed.');
  return room;
}

function toRefusal(error: Error & { status?: number }): Refusal {
  if (error instanceof Refusal) return error;
  if (error.status === 413) return new Refusal('too-large', 'The request is over the limit of 16 KB.');
  if (error.status && error.status < 500)
    return new Refusal('malformed', `The request cannot be read: ${error.message}`);
  return new Refusal('server-error', 'The server failed. Try again.');
}

function perAddress(perMinute: number): RequestHandler {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (request, _response, next) =>
    limiter.consume(request.ip ?? '').then(
      () => next(),
      () => next(new Refusal('busy', 'Too many requests from this address. Wait a minute.')),
    );
}
