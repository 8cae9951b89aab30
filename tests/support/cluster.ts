import { openDatabase } from '@mergerace/server/store/database';
import { Store } from '@mergerace/server/store/store';
import { initdbPath, startPostgres } from './postgres-server.ts';
import { redisPath, startRedis } from './redis.ts';
import { serve } from './served.ts';

export const hasCluster = Boolean(initdbPath && redisPath);
export const NO_CLUSTER = hasCluster ? '' : ' (redis-server or PostgreSQL is not installed)';

/** Processes that start at the same moment on a new Redis and PostgreSQL, each with its own further arguments. */
export async function startCluster(argumentLists = [[], []]) {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const database = await postgres.freshUrl();
  const started = [];
  const abort = () => {
    for (const server of started) server.stop('SIGKILL');
  };
  process.on('exit', abort);
  const start = async (args) => {
    const server = await serve(['--redis', redis.url, '--database', database, ...args]);
    started.push(server);
    return server;
  };
  const servers = await Promise.all(argumentLists.map(start));
  const store = new Store(await openDatabase({ database }));

  return {
    redis,
    postgres,
    database,
    servers,
    store,
    urls: servers.map(({ url }) => url),
    /** Of all the processes that there have been. */
    log: () => started.map((server) => server.log()).join(''),
    /** Starts a process that has stopped again, on its port. */
    async revive(index) {
      servers[index] = await start([...argumentLists[index], '--port', new URL(servers[index].url).port]);
    },
    async close() {
      process.off('exit', abort);
      await Promise.all([store.db.destroy(), ...started.map((server) => server.stop('SIGKILL'))]);
      await Promise.all([redis.close(), postgres.close()]);
    },
  };
}

/** The host of the process that a player's socket is open to. */
export const hostOf = (player) => new URL(player.room.connection.transport.ws.url).host;

/** The moves in a race room's log, named as a `Stayer` names those that it had acknowledged. */
export function movesIn(events) {
  return events
    .filter(({ type, event }) => type === 'played' && event.type === 'move')
    .map(({ round, event: { racer, move } }) => `${racer} ${round} ${move.pr} ${move.step}`);
}
