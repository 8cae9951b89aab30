import { type Reason, Refusal, type RefusalCode } from '@mergerace/shared/refusal';
import express, { type ErrorRequestHandler, Router } from 'express';
import { countRefusal } from '../counters.ts';
import { toSentRefusal } from '../english.ts';
import { refusalFor } from './failure.ts';
import { isOwnOrigin } from './origin.ts';
import { catalogRoutes } from './routes/catalog.ts';
import { classRoutes } from './routes/classes.ts';
import type { RouteContext } from './routes/context.ts';
import { coursePackRoutes } from './routes/course-pack.ts';
import { courseRoutes } from './routes/courses.ts';
import { duelRoutes } from './routes/duels.ts';
import { leagueRoutes } from './routes/league.ts';
import { ltiRoutes } from './routes/lti.ts';
import { roomRoutes } from './routes/rooms.ts';

const STATUS: Partial<Record<RefusalCode, number>> = {
  'wrong-secret': 403,
  'no-such-room': 404,
  'too-large': 413,
  busy: 429,
  'server-error': 500,
  'not-stored': 503,
  unreadable: 500,
};
/** No fault of the client's: another process may take the request, or this one later. */
const UNAVAILABLE: Reason[] = [
  'server-full',
  'server-restarting',
  'room-restarting',
  'process-silent',
  'redis-away',
];

/** Colyseus's own matchmaking routes are not served: these are the only way into a room. */
export function api(context: RouteContext): Router {
  const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
    const refusal = unreadable(error) ?? refusalFor(error, context.services.log);
    countRefusal(refusal);
    response
      .status(UNAVAILABLE.includes(refusal.reason) ? 503 : (STATUS[refusal.code] ?? 400))
      .json(toSentRefusal(refusal));
  };
  return Router()
    .use((request, response, next) => {
      response.set('cache-control', 'no-store');
      if (request.method === 'GET' || request.method === 'HEAD' || isOwnOrigin(request.headers)) next();
      else response.status(403).json(toSentRefusal(new Refusal('foreign-page')));
    })
    .use('/submissions', express.json({ limit: '512kb' }))
    .use('/classes', express.json({ limit: '128kb' }))
    .use('/courses', express.json({ limit: '2mb' }))
    .use(express.json({ limit: '16kb' }))
    .use(
      catalogRoutes(context),
      roomRoutes(context),
      classRoutes(context),
      courseRoutes(context),
      coursePackRoutes(context),
      duelRoutes(context),
      leagueRoutes(context),
      ltiRoutes(context),
    )
    .use((_request, response) => {
      response.status(404).json(toSentRefusal(new Refusal('no-such-route')));
    })
    .use(refuse);
}

function unreadable(error: Error & { status?: number; limit?: number }): Refusal | undefined {
  if (error.limit) return new Refusal('request-too-large', { kilobytes: error.limit / 1024 });
  if (error.status && error.status < 500) return new Refusal('unreadable-request', { detail: error.message });
  return undefined;
}
