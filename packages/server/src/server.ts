import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDriver, LocalPresence, Server } from '@colyseus/core';
import { RULES, type Rules } from '@mergerace/shared/match/rules';
import type { Logger } from 'pino';
import { type Clock, systemClock } from './clock.ts';
import { Heartbeat } from './cluster/heartbeat.ts';
import type { Cluster } from './cluster/redis.ts';
import { CourseRooms } from './courses/course-rooms.ts';
import { Grader } from './grading/grader.ts';
import { createLog } from './log.ts';
import { startBackground } from './lti/background.ts';
import type { Registration } from './lti/registration.ts';
import { openTool, type Tool } from './lti/tool.ts';
import { Advisor, type AdvisorOptions, NO_AGENT } from './opponent/advisor.ts';
import type { Library } from './packs/library.ts';
import type { Services } from './rooms/services.ts';
import { type Database, openDatabase, writeFailure } from './store/database.ts';
import { Store } from './store/store.ts';
import { app } from './transport/app.ts';
import { Directory } from './transport/directory.ts';
import { Guards } from './transport/guards.ts';
import { type Endpoint, lanAddresses, listen, stopListening } from './transport/listen.ts';
import { type Caps, OpenRooms } from './transport/open-rooms.ts';
import { ROOM_NAME, SocketRoom } from './transport/socket-room.ts';
import { serveSockets } from './transport/sockets.ts';
import { startUpkeep } from './upkeep.ts';

const EVERY_NETWORK = '0.0.0.0';
/** One of several processes stays this long with its readiness failing, so that a balancer sees it go. */
const NOTICE_MS = 2000;
const LAST_REQUESTS_MS = 2000;

export interface ServerOptions extends Endpoint, Partial<Caps> {
  library: Library;
  /** In memory, unless one is given. It is closed with the server. */
  database?: Database;
  /** The URL of the Redis through which this process works with others. */
  redis?: string;
  /** Where browsers open their sockets to this process: host, and perhaps port and path. */
  publicAddress?: string;
  metrics?: Endpoint;
  advisor?: AdvisorOptions;
  classKey?: string;
  /** The learning platforms that may launch the game. */
  lti?: Registration;
  trustProxy?: string;
  retentionDays?: number;
  newSeed?: () => string;
  clock?: Clock;
  rules?: Rules;
  log?: Logger;
}

export interface RunningServer {
  port: number;
  metricsPort?: number;
  lanUrls: string[];
  /** Drains: takes no new rooms, finishes its writes, and lets go of its rooms. */
  close(): Promise<void>;
}

/** With Node's 5 s, a busy machine closes a connection just as a client or a proxy sends on it again. */
const KEEP_ALIVE_MS = 65_000;

/** Serves the page, the API and the sockets on one port. Colyseus's matchmaker is global, so a process runs one of these at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, library, classKey, trustProxy, newSeed = randomUUID, log = createLog('warn') } = options;
  const { maxRooms = Number.POSITIVE_INFINITY, maxConnections = Number.POSITIVE_INFINITY } = options;
  const { clock = systemClock, rules = RULES } = options;
  const store = new Store(options.database ?? (await openDatabase({})), clock);
  const metrics = options.metrics && (await import('./transport/metrics.ts')).metrics;
  const [http, metricsHttp] = [createServer({ keepAliveTimeout: KEEP_ALIVE_MS }), createServer()];
  const grader = new Grader();
  let cluster: Cluster | undefined;
  let lti: Tool | undefined;
  let metricsPort: number | undefined;
  let port: number;
  const disconnect = async (): Promise<void> => {
    metricsHttp.close().closeAllConnections();
    cluster?.close();
    await Promise.all([grader.close(), store.db.destroy()]);
  };
  try {
    await grader.ready('javascript');
    if (options.lti) lti = await openTool(options.lti, { db: store.db, clock, log });
    if (options.redis)
      cluster = await (await import('./cluster/redis.ts')).Cluster.connect(options.redis, log);
    if (options.metrics) metricsPort = await listen(metricsHttp, options.metrics, ['--metrics']);
    port = await listen(http, options, ['--host', '--port']);
  } catch (error) {
    await disconnect();
    throw error;
  }
  const lanUrls = host === EVERY_NETWORK ? lanAddresses().map((address) => `http://${address}:${port}`) : [];
  const publicAddress = options.publicAddress ?? (cluster && `${host}:${port}`);

  const advisor = new Advisor(options.advisor ?? NO_AGENT, log, cluster);
  const courses = new CourseRooms(store);
  const services: Services = { courses, library, store, advisor, log, newSeed, clock, rules, grader };
  const rooms = new OpenRooms(services, { maxRooms, maxConnections });
  const heartbeat = new Heartbeat(store, rooms, log, publicAddress);
  const directory = new Directory(store, rooms, heartbeat, cluster);
  const stopLti = lti && startBackground(lti, courses.grades);
  const stopUpkeep = startUpkeep({ ...services, courses }, directory, options.retentionDays ?? 0);
  const addresses = (): string[] => heartbeat.addresses;
  const obstacles = async (): Promise<string[]> => [
    ...(rooms.draining ? ['draining'] : []),
    ...[(await writeFailure(store.db)) ?? []].flat(),
    ...(await grader.ready('javascript').then(
      () => [],
      ({ message }: Error) => [message],
    )),
    ...(cluster?.isReachable === false ? ['Redis cannot be reached'] : []),
  ];

  const transport = serveSockets(http, addresses);
  // Colyseus knows only this process's rooms. Its `listen` is not called, since that adds matchmaking routes and opens CORS.
  const game = new Server({
    publicAddress,
    transport,
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    gracefullyShutdown: false,
    // Colyseus reports every refused client as an error. Real failures reach the log through the room.
    logger: log.child({}, { level: 'silent' }),
  });
  game.define(ROOM_NAME, SocketRoom);
  const context = {
    grades: courses.grades,
    services,
    directory,
    guards: new Guards(cluster),
    lanUrls,
    classKey,
    lti,
  };
  http.on('request', app(context, { trustProxy, addresses, obstacles }));
  // Such as running out of file descriptors, which would otherwise end the process.
  http.on('error', (error) => log.error({ err: error }, 'a connection was not accepted'));
  if (metrics) metricsHttp.on('request', metrics(rooms, obstacles));
  await Promise.all([directory.serveCluster(), heartbeat.beat()]);

  return {
    port,
    metricsPort,
    lanUrls,
    async close() {
      stopUpkeep();
      stopLti?.();
      advisor.close();
      await Promise.all([rooms.drain(), cluster && sleep(NOTICE_MS)]);
      await Promise.all([heartbeat.stop(), stopListening(http, LAST_REQUESTS_MS)]);
      transport.shutdown();
      await disconnect();
    },
  };
}
