import { join } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type Response } from 'express';
import { PATHS } from '../paths.ts';
import { api } from './api.ts';
import { securityHeaders } from './headers.ts';
import type { RouteContext } from './routes/context.ts';
import { ltiPages } from './routes/lti-pages.ts';

const PAGES = [
  '/',
  '/learn{/:lesson}',
  '/teach',
  '/course{/*rest}',
  '/student{/*rest}',
  '/test',
  '/profile',
  '/daily',
  '/replay/:id{/:racer}',
  '/watch/:code',
  '/d/:code{/review/:match}',
  '/r/:code{/review/:round}',
  '/c/:code{/:invite}',
  '/c/:code/review/:round',
  '/host/:code{/report}',
  '/projector/:code{/:invite}',
];

export interface Site {
  /** The addresses of proxies. Behind one, a request's address is the one that it forwards. */
  trustProxy: string | undefined;
  /** The public addresses of all processes. */
  addresses(): string[];
  /** What keeps this process from taking players. */
  obstacles(): Promise<string[]>;
}

export function app(context: RouteContext, { trustProxy, addresses, obstacles }: Site): Express {
  // Express would print the address that it could not read, with any code in it.
  const fail: ErrorRequestHandler = (error, _request, response, _next) => {
    if (!(error.status < 500)) context.services.log.error({ err: error }, 'a page failed');
    if (response.headersSent) response.destroy();
    else response.sendStatus(error.status ?? 500);
  };
  return express()
    .set('env', 'production')
    .set('trust proxy', trustProxy ?? false)
    .use('/lti', ltiPages(context, addresses))
    .use(securityHeaders(addresses), compression())
    .get('/healthz', (_request, response) => answerProbe(response, []))
    .get('/readyz', async (_request, response) => answerProbe(response, await obstacles()))
    .use('/api', api(context))
    .use('/assets', express.static(join(PATHS.client, 'assets'), { immutable: true, maxAge: '1y' }))
    .get(PAGES, (_request, response) => response.sendFile('index.html', { root: PATHS.client }))
    .use(fail);
}

function answerProbe(response: Response, obstacles: string[]): void {
  response.status(obstacles.length ? 503 : 200).set('cache-control', 'no-store');
  response.type('text').send(obstacles.join('\n') || 'ok');
}
