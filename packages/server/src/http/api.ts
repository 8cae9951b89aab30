import { Refusal, type RefusalCode } from '@mergerace/shared/protocol/refusal';
import express, { type ErrorRequestHandler, Router } from 'express';
import { refusalFor } from '../rooms/failure.ts';
import { Unavailable } from '../rooms/unavailable.ts';
import { tallyRefusal } from '../tally.ts';
import { isOwnOrigin } from './origin.ts';
import { catalogRoutes } from './routes/catalog.ts';
import { classRoutes } from './routes/classes.ts';
import type { RouteContext } from './routes/context.ts';
import { leagueRoutes } from './routes/league.ts';
import { roomRoutes } from './routes/rooms.ts';

const STATUS: Partial<Record<RefusalCode, number>> = {
  'wrong-secret': 403,
  'no-such-room': 404,
  'too-large': 413,
  busy: 429,
  'server-error': 500,
  'not-stored': 503,
};

const FOREIGN =
  'This request came from a page of another site, or through a proxy that drops the Host header.';

/** Colyseus's own matchmaking routes are not served: these are the only way into a room. */
export function api(context: RouteContext): Router {
  const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = unreadable(error) ?? refusalFor(error, context.services.log);
    tallyRefusal(refusal);
    response.status(refusal instanceof Unavailable ? 503 : (STATUS[refusal.code] ?? 400)).json(refusal);
  };
  return Router()
    .use((request, response, next) => {
      response.set('cache-control', 'no-store');
      if (request.method === 'GET' || request.method === 'HEAD' || isOwnOrigin(request.headers)) next();
      else response.status(403).json(new Refusal('not-allowed', FOREIGN));
    })
    .use('/submissions', express.json({ limit: '512kb' }))
    .use('/classes', express.json({ limit: '128kb' }))
    .use(express.json({ limit: '16kb' }))
    .use(catalogRoutes(context), roomRoutes(context), classRoutes(context), leagueRoutes(context))
    .use((_request, response) => {
      response.status(404).json(new Refusal('malformed', 'There is nothing at that address.'));
    })
    .use(refuse);
}

function unreadable(error: Error & { status?: number; limit?: number }): Refusal | undefined {
  if (error.limit)
    return new Refusal('too-large', `The request is over the limit of ${error.limit / 1024} KB.`);
  if (error.status && error.status < 500)
    return new Refusal('malformed', `The request cannot be read: ${error.message}`);
  return undefined;
}
