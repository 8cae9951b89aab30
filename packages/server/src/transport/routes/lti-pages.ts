import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RefusalCode } from '@mergerace/shared/refusal';
import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import { countRefusal } from '../../counters.ts';
import { toSentRefusal } from '../../english.ts';
import { finishLogin, startLogin } from '../../lti/login.ts';
import { issueTicket } from '../../lti/tickets.ts';
import { PATHS } from '../../paths.ts';
import { refusalFor } from '../failure.ts';
import { securityHeaders } from '../headers.ts';
import type { RouteContext } from './context.ts';

/** The pages that a platform may frame. The client's router keeps to the same list. */
const FRAMED = ['/open', '/course/*rest', '/student{/*rest}', '/host/:code{/report}'];

const STATUS: Partial<Record<RefusalCode, number>> = { 'launch-refused': 401, malformed: 400, busy: 429 };

/** Everything under `/lti`. Without a registration there is nothing. */
export function ltiPages({ lti: tool, guards, services }: RouteContext, addresses: () => string[]): Router {
  if (!tool) return Router();
  const origins = [...new Set(tool.platforms.flatMap((platform) => platform.origins))];

  const login: RequestHandler = async (request, response) => {
    await guards.perAddress('joins', request);
    response.redirect(303, await startLogin(tool, request.body ?? request.query));
  };
  /** A browser gets the game's page, which words the refusal in its reader's language. */
  const refuse: ErrorRequestHandler = async (error, request, response, next) => {
    if (error.status) return next(error);
    const refusal = refusalFor(error, services.log);
    const sent = toSentRefusal(refusal);
    countRefusal(refusal);
    services.log.warn({ values: sent.values }, `a launch was refused: ${sent.reason}`);
    response.status(STATUS[refusal.code] ?? 503);
    if (request.accepts('json', 'html') !== 'html') return void response.json(sent);
    const page = await readFile(join(PATHS.client, 'index.html'), 'utf8');
    const meta = `<meta name="refusal" content="${encodeURIComponent(JSON.stringify(sent))}" />`;
    response.type('html').send(page.replace('</head>', `${meta}</head>`));
  };

  return Router()
    .use(securityHeaders(addresses, origins), express.urlencoded({ limit: '256kb' }))
    .use((_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    })
    .get('/jwks', (_request, response) => response.json(tool.key.keySet))
    .get('/login', login)
    .post('/login', login)
    .post('/launch', async (request, response) => {
      await guards.perAddress('joins', request);
      const { launch, vouched } = await finishLogin(tool, request.body, request.get('origin'));
      response.redirect(303, `/lti/open#${await issueTicket(tool, launch, vouched)}`);
    })
    .get([...FRAMED, '/launch'], (_request, response) =>
      response.sendFile('index.html', { root: PATHS.client }),
    )
    .use(refuse);
}
