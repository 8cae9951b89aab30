import { Daemon, findProgram, freePort } from './daemon.ts';

export const redisPath = findProgram('redis-server');
export const REDIS_PASSWORD = 'the-redis-password';

/** A Redis on loopback that saves nothing, so a restart empties it. */
export async function startRedis() {
  if (!redisPath) throw new Error('redis-server was not found');
  const port = await freePort();
  const settings = { port, bind: '127.0.0.1', save: '', requirepass: REDIS_PASSWORD };
  const redis = new Daemon({
    command: () => [
      redisPath,
      ...Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
    ],
    isReady: (output) => output.includes('Ready to accept connections'),
  });
  return Object.assign(await redis.start(), { url: `redis://:${REDIS_PASSWORD}@127.0.0.1:${port}` });
}
