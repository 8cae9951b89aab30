import { join } from 'node:path';
import compression from 'compression';
import express, { type Express } from 'express';
import { PATHS } from '../paths.ts';
import { api } from './api.ts';
import type { RouteContext } from './routes/context.ts';

const PAGES = [
  '/',
  '/learn{/:lesson}',
  '/teach',
  '/test',
  '/profile',
  '/daily',
  '/replay/:id',
  '/watch/:code',
  '/r/:code',
  '/c/:code',
  '/host/:code{/report}',
  '/projector/:code',
];

/** With `trustProxy`, the addresses of proxies, a request's address is the one that they forward. */
export function app(context: RouteContext, trustProxy: string | undefined): Express {
  return express()
    .disable('x-powered-by')
    .set('env', 'production')
    .set('trust proxy', trustProxy ?? false)
    .use(compression())
    .get('/healthz', (_request, response) => response.type('text').send('ok'))
    .use('/api', api(context))
    .use('/assets', express.static(join(PATHS.client, 'assets'), { immutable: true, maxAge: '1y' }))
    .get(PAGES, (_request, response) => response.sendFile('index.html', { root: PATHS.client }));
}
