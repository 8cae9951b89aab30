import { Refusal } from '@mergerace/shared/protocol/refusal';
import type { Request } from 'express';
import { RateLimiterRes } from 'rate-limiter-flexible';
import { type Limiter, limiter } from '../cluster/limiter.ts';
import type { Cluster } from '../cluster/redis.ts';
import { hashOf } from '../secrets.ts';

/** So many in so many seconds. A whole school can stand behind one address, so those ceilings are high. */
export const RATES = {
  /** For one seat's key, or one personal code. */
  seat: [60, 60],
  joins: [6000, 60],
  rooms: [600, 60],
  classes: [60, 3600],
  guests: [600, 3600],
  /** Codes and secrets that open nothing. */
  misses: [1000, 600],
} as const;

type Rate = keyof typeof RATES;

const MISSES = ['no-such-room', 'wrong-secret'];

/** The limits on requests, which the processes of a cluster count together. */
export class Guards {
  readonly #limiters: Record<Rate, Limiter>;

  constructor(cluster?: Cluster) {
    const limiters = Object.entries(RATES).map(([name, [points, duration]]) => [
      name,
      limiter(name, { points, duration }, cluster),
    ]);
    this.#limiters = Object.fromEntries(limiters);
  }

  async perAddress(rate: Rate, { ip = '' }: Request): Promise<void> {
    if (!(await this.#allows(rate, ip)))
      throw new Refusal('busy', 'Too many requests from this network. Wait a little, and try again.');
  }

  /** Counted before the address, so that one device in a loop does not use up its school's share. */
  async perSeat(secret: string): Promise<void> {
    if (!(await this.#allows('seat', hashOf(secret))))
      throw new Refusal('busy', 'Too many requests from this seat. Wait a minute.');
  }

  /**
   * Runs a request that tries a code or a secret. Once an address has missed too often, `attempt` is
   * told to let in only a key that is already known, and all else looks alike: a guess then learns nothing.
   */
  async guessing<T>({ ip = '' }: Request, attempt: (knownOnly: boolean) => Promise<T>): Promise<T> {
    const allowed = await this.#allows('misses', ip);
    let missed = false;
    try {
      return await attempt(!allowed);
    } catch (error) {
      missed = allowed && error instanceof Refusal && MISSES.includes(error.code);
      throw allowed ? error : tooManyMisses();
    } finally {
      if (!missed) await this.#limiters.misses.reward(ip);
    }
  }

  #allows(rate: Rate, key: string): Promise<boolean> {
    return this.#limiters[rate].consume(key).then(
      () => true,
      (rejection) => (rejection instanceof RateLimiterRes ? false : Promise.reject(rejection)),
    );
  }
}

export function tooManyMisses(): Refusal {
  return new Refusal('busy', 'Too many wrong codes have come from this network. Try again in a few minutes.');
}
