import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { InputError } from '@mergerace/shared/input-error';
import { Refusal } from '@mergerace/shared/refusal';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { placeOf } from '../log.ts';

const RETRY_MS = 250;
const PING_MS = 1000;
const CALL_TIMEOUT_MS = 8000;

/** A call names the process that waits for its reply. The reply has the same `id`. */
type Envelope = { id: string; replyTo?: string; body: unknown };

const channelOf = (processId: string): string => `mergerace:calls:1:${processId}`;

/** What processes share through Redis: calls to each other, and limits. Nothing in it needs to survive. */
export class Cluster {
  readonly #redis: Redis;
  /** A connection that has subscribed can send no other commands. */
  readonly #subscriber: Redis;
  readonly #log: Logger;
  readonly #replies = new EventEmitter().setMaxListeners(0);
  #processId = '';
  #pings: NodeJS.Timeout | undefined;

  private constructor(url: string, log: Logger) {
    this.#redis = new Redis(url, {
      lazyConnect: true,
      // While Redis is away a command fails at once, and is not sent late.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      // `serve` subscribes again by itself, which also covers a subscription that had failed.
      autoResubscribe: false,
      commandTimeout: 2000,
      socketTimeout: 2000,
      connectTimeout: 3000,
      retryStrategy: () => RETRY_MS,
    });
    this.#subscriber = this.#redis.duplicate();
    this.#log = log;
  }

  static async connect(url: string, log: Logger): Promise<Cluster> {
    const cluster = new Cluster(url, log);
    let cause: NodeJS.ErrnoException | undefined;
    try {
      for (const connection of cluster.#connections)
        await connection.on('error', (error) => (cause ??= error)).connect();
    } catch (error) {
      cluster.close();
      const { message, code } = cause ?? (error as NodeJS.ErrnoException);
      throw new InputError(`Cannot use Redis at ${placeOf(url)}: ${message || code}`);
    }
    cluster.#redis
      .on('reconnecting', () => log.error('Redis cannot be reached'))
      .on('ready', () => log.info('Redis is back'));
    // A connection that has died in silence shows only by a command that gets no answer.
    cluster.#pings = setInterval(() => {
      for (const connection of cluster.#connections) connection.ping().catch(() => {});
    }, PING_MS).unref();
    return cluster;
  }

  get isReachable(): boolean {
    return this.#connections.every(({ status }) => status === 'ready');
  }

  /** Answers the calls that other processes make to this one. Calls and replies travel as JSON. */
  async serve<Call>(processId: string, answer: (call: Call) => Promise<unknown>): Promise<void> {
    this.#processId = processId;
    const receive = async (text: string): Promise<void> => {
      const { id, replyTo, body }: Envelope = JSON.parse(text);
      if (replyTo) await this.#send(replyTo, { id, body: await answer(body as Call) });
      else this.#replies.emit(id, body);
    };
    const subscribe = () => this.#subscriber.subscribe(channelOf(processId)).catch(() => {});
    this.#subscriber.on('ready', subscribe).on('message', (_, text) => {
      receive(text).catch((error) => this.#log.error({ err: error }, 'a call was not answered'));
    });
    await subscribe();
  }

  /** Gives another process's reply, or null if that process is not listening. */
  async call<Reply>(processId: string, body: unknown): Promise<Reply | null> {
    const id = randomUUID();
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), CALL_TIMEOUT_MS);
    const reply = once(this.#replies, id, { signal: giveUp.signal });
    reply.catch(() => {});
    try {
      const listeners = await this.#send(processId, { id, replyTo: this.#processId, body });
      return listeners ? (await reply)[0] : null;
    } catch {
      throw new Refusal(this.isReachable ? 'process-silent' : 'redis-away');
    } finally {
      clearTimeout(timer);
      giveUp.abort();
    }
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
    clearInterval(this.#pings);
    for (const connection of this.#connections) connection.disconnect();
  }

  get #connections(): Redis[] {
    return [this.#redis, this.#subscriber];
  }

  #send(processId: string, envelope: Envelope): Promise<number> {
    return this.#redis.publish(channelOf(processId), JSON.stringify(envelope));
  }
}
