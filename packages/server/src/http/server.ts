import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LocalDriver, LocalPresence, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { pino } from 'pino';
import { Grader } from '../grading/grader.ts';
import { InputError } from '../input-error.ts';
import { Advisor, type AdvisorOptions, NO_AGENT } from '../opponent/advisor.ts';
import type { Library } from '../packs/library.ts';
import { Directory } from '../rooms/directory.ts';
import type { Services } from '../rooms/services.ts';
import { ROOM_NAME, SocketRoom } from '../rooms/socket-room.ts';
import { type Database, openDatabase } from '../store/database.ts';
import { enforceRetention } from '../store/retention.ts';
import { Store } from '../store/store.ts';
import { app } from './app.ts';
import { Guards } from './guards.ts';

/** Room for the longest typed resolution, in any script, so that one a little too long gets a refusal. */
const MAX_MESSAGE_BYTES = 64 * 1024;
/** A socket that misses two of these is taken for dead. Bad wifi needs the slack. */
const PING_MS = 5000;
const EVERY_NETWORK = '0.0.0.0';

export interface ServerOptions {
  port: number;
  host: string;
  library: Library;
  /** In memory, unless one is given. It is closed with the server. */
  database?: Database;
  advisor?: AdvisorOptions;
  classKey?: string;
  trustProxy?: string;
  retentionDays?: number;
  maxRooms?: number;
  newSeed?: () => string;
}

export interface RunningServer {
  port: number;
  lanUrls: string[];
  close(): Promise<void>;
}

/** Page, API and sockets on one port. Colyseus's matchmaker is global, so a process runs one of these at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, library, classKey, trustProxy, newSeed = randomUUID } = options;
  const http = createServer();
  await once(http.listen({ port: options.port, host, backlog: 4096 }), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw new InputError(
        error.code === 'EADDRINUSE'
          ? `Port ${options.port} is in use. Stop what is using it, or choose another with --port.`
          : `Cannot listen on ${host}, port ${options.port}: ${error.code}. Check --host and --port.`,
      );
    },
  );
  const { port } = http.address() as AddressInfo;
  const lanUrls = host === EVERY_NETWORK ? lanAddresses().map((address) => `http://${address}:${port}`) : [];

  const log = pino({ base: null }, process.stderr);
  const store = new Store(options.database ?? (await openDatabase({})));
  const advisor = new Advisor(options.advisor ?? NO_AGENT, log);
  const services: Services = { library, store, advisor, log, newSeed, grader: new Grader() };
  const directory = new Directory(services, options.maxRooms ?? Number.POSITIVE_INFINITY);
  const stopRetention = enforceRetention(store, options.retentionDays ?? 0, log);

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS,
  });
  const game = new Server({
    transport: transport.attachToServer(http),
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    gracefullyShutdown: false,
    // Colyseus reports every refused client as an error. Real failures reach the log through the room.
    logger: log.child({}, { level: 'fatal' }),
  });
  game.define(ROOM_NAME, SocketRoom);
  // In place of `game.listen`, which would add Colyseus's matchmaking routes and open CORS.
  await matchMaker.accept();
  http.on('request', app({ services, directory, guards: new Guards(), lanUrls, classKey }, trustProxy));

  return {
    port,
    lanUrls,
    async close() {
      stopRetention();
      advisor.close();
      await game.gracefullyShutdown(false);
      directory.stop();
      http.close().closeAllConnections();
      await Promise.all([services.grader.close(), store.db.destroy()]);
    },
  };
}

/** The likeliest first: bridges of containers and virtual machines lead to no learner. */
function lanAddresses(): string[] {
  const isVirtual = (name: string): number =>
    Number(/^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun)/.test(name));
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
