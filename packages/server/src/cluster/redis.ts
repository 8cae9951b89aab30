import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { InputError } from '@mergerace/shared/input-error';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { placeOf } from '../log.ts';

const RETRY_MS = 250;

/** What processes share through Redis: calls to rooms, and limits. Nothing in it needs to survive. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  readonly #redis: Redis;
  #closed = false;

  private constructor(redis: Redis, presence: RedisPresence, log: Logger) {
    this.#redis = redis;
    this.presence = forgiving(presence, ['subscribe', 'unsubscribe', 'publish', 'hset', 'hdel']);
    this.driver = forgiving(new RedisDriver(redis), ['persist', 'update', 'remove', 'cleanup']);
    // Colyseus's own goodbyes fail, or hang, while Redis is away.
    this.presence.shutdown = () => {};
    this.driver.shutdown = async () => {};
    redis
      .on('close', () => this.#closed || log.error('Redis cannot be reached'))
      .on('ready', () => log.info('Redis is back'));
  }

  static async connect(url: string, log: Logger): Promise<Cluster> {
    const redis = new Redis(url, {
      lazyConnect: true,
      // While Redis is away a command fails at once, and is not sent late.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      // The presence subscribes again by itself.
      autoResubscribe: false,
      commandTimeout: 2000,
      socketTimeout: 2000,
      connectTimeout: 3000,
      keepAlive: 5000,
      retryStrategy: () => RETRY_MS,
    });
    const presence = new RedisPresence(redis);
    const connections = connectionsOf(presence);
    let cause: NodeJS.ErrnoException | undefined;
    // In place of the presence's own listeners, which print to the console.
    for (const connection of connections)
      connection.removeAllListeners('error').on('error', (error) => {
        cause ??= error;
      });
    try {
      for (const connection of connections) await connection.connect();
    } catch (error) {
      for (const connection of connections) connection.disconnect();
      const { message, code } = cause ?? (error as NodeJS.ErrnoException);
      throw new InputError(`Cannot use Redis at ${placeOf(url)}: ${message || code}`);
    }
    return new Cluster(redis, presence, log);
  }

  get isReachable(): boolean {
    return connectionsOf(this.presence).every(({ status }) => status === 'ready');
  }

  /** Whether any process answers calls to this Colyseus room. Rejects while Redis is away. */
  async isServed(instance: string): Promise<boolean> {
    const [, listeners] = await this.#redis.pubsub('NUMSUB', `$${instance}`);
    return Number(listeners) > 0;
  }

  /** While Redis is away, each process counts for itself. */
  limiter(name: string, rate: { points: number; duration: number }): RateLimiterRedis {
    return new RateLimiterRedis({
      ...rate,
      storeClient: this.#redis,
      keyPrefix: `mergerace:${name}`,
      insuranceLimiter: new RateLimiterMemory(rate),
    });
  }

  close(): void {
    this.#closed = true;
    for (const connection of connectionsOf(this.presence)) connection.disconnect();
  }
}

function connectionsOf(presence: RedisPresence): Redis[] {
  const { pub, sub } = presence as unknown as Record<'pub' | 'sub', Redis>;
  return [pub, sub];
}

/**
 * Colyseus calls these without catching, so an outage would end the process, and waits for some on a player's
 * way in. None of them need succeed: the database says where a room runs, and a call that is lost times out.
 */
function forgiving<Target extends object>(target: Target, methods: (keyof Target)[]): Target {
  for (const method of methods) {
    const original = target[method] as (...args: unknown[]) => Promise<unknown>;
    const forgiven = async (...args: unknown[]): Promise<void> => {
      const done = original.apply(target, args).catch(() => {});
      // A call must listen for its reply before it is sent.
      if (method === 'subscribe') await done;
    };
    Object.assign(target, { [method]: forgiven });
  }
  return target;
}
