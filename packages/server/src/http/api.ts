import { Refusal, type RefusalCode } from '@mergerace/shared/protocol/refusal';
import express, { type ErrorRequestHandler, Router } from 'express';
import { catalogRoutes } from './routes/catalog.ts';
import { classRoutes } from './routes/classes.ts';
import type { RouteContext } from './routes/context.ts';
import { roomRoutes } from './routes/rooms.ts';

const STATUS: Partial<Record<RefusalCode, number>> = {
  'wrong-secret': 403,
  'no-such-room': 404,
  'too-large': 413,
  busy: 429,
  'server-error': 500,
  'not-stored': 503,
};

/** Colyseus's own matchmaking routes are not served: these are the only way into a room. */
export function api(context: RouteContext): Router {
  const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = toRefusal(error);
    if (refusal.code === 'server-error') context.services.log.error({ err: error }, 'a request failed');
    response.status(STATUS[refusal.code] ?? 400).json(refusal);
  };
  return Router()
    .use('/submissions', express.json({ limit: '512kb' }))
    .use('/classes', express.json({ limit: '128kb' }))
    .use(express.json({ limit: '16kb' }), (_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    })
    .use(catalogRoutes(context), roomRoutes(context), classRoutes(context))
    .use((_request, response) => {
      response.status(404).json(new Refusal('malformed', 'There is nothing at that address.'));
    })
    .use(refuse);
}

function toRefusal(error: Error & { status?: number; limit?: number }): Refusal {
  if (error instanceof Refusal) return error;
  if (error.limit)
    return new Refusal('too-large', `The request is over the limit of ${error.limit / 1024} KB.`);
  if (error.status && error.status < 500)
    return new Refusal('malformed', `The request cannot be read: ${error.message}`);
  return new Refusal(
    'server-error',
    'The server failed, perhaps because it cannot use its database. Try again.',
  );
}
