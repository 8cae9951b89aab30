import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { LocalDriver, LocalPresence, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import compression from 'compression';
import express, { type Express } from 'express';
import { pino } from 'pino';
import { Grader } from '../grading/grader.ts';
import { InputError } from '../input-error.ts';
import type { Library } from '../packs/library.ts';
import { PATHS } from '../paths.ts';
import { RaceRoom } from '../rooms/race-room.ts';
import type { Services } from '../rooms/services.ts';
import { api, ROOM_NAME } from './api.ts';

/** Room for the longest typed resolution, in any script, so that one a little too long gets a refusal. */
const MAX_MESSAGE_BYTES = 64 * 1024;

export interface ServerOptions extends Partial<Pick<Services, 'newSeed'>> {
  port: number;
  host: string;
  library: Library;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

/** Page, API and sockets on one port. Colyseus's matchmaker is global, so a process runs one of these at a time. */
export async function startServer({
  port,
  host,
  library,
  newSeed = randomUUID,
}: ServerOptions): Promise<RunningServer> {
  const http = createServer();
  await once(http.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.code}. Check --host and --port.`,
    );
  });

  const log = pino({ base: null }, process.stderr);
  const services: Services = { library, log, newSeed, grader: new Grader() };

  const game = new Server({
    transport: new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }).attachToServer(http),
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    gracefullyShutdown: false,
    // Colyseus reports every refused client as an error. Real failures reach the log through the room.
    logger: log.child({}, { level: 'fatal' }),
  });
  game.define(ROOM_NAME, RaceRoom, { services } as never);
  // In place of `game.listen`, which would add Colyseus's matchmaking routes and open CORS.
  await matchMaker.accept();
  http.on('request', routes(services));

  return {
    port: (http.address() as AddressInfo).port,
    async close() {
      await game.gracefullyShutdown(false);
      http.close().closeAllConnections();
      await services.grader.close();
    },
  };
}

function routes(services: Services): Express {
  return express()
    .disable('x-powered-by')
    .set('env', 'production')
    .use(compression())
    .get('/healthz', (_request, response) => response.type('text').send('ok'))
    .use('/api', api(services))
    .use('/assets', express.static(join(PATHS.client, 'assets'), { immutable: true, maxAge: '1y' }))
    .get(['/', '/r/:code', '/learn{/:lesson}'], (_request, response) =>
      response.sendFile('index.html', { root: PATHS.client }),
    );
}
