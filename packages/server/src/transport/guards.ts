import { Refusal } from '@mergerace/shared/refusal';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterRes } from 'rate-limiter-flexible';
import { type Limiter, limiter } from '../cluster/limiter.ts';
import type { Cluster } from '../cluster/redis.ts';
import { hashOf } from '../secrets.ts';

/** So many in so many seconds. A whole school can stand behind one address, so those ceilings are high. */
export const RATES = {
  /** For one seat's key, or one personal code. */
  seat: [60, 60],
  /** For one link to a course, and one student's code. */
  teacher: [600, 60],
  student: [120, 60],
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

  async perAddress(rate: Rate, request: Request): Promise<void> {
    if (!(await this.#allows(rate, networkOf(request)))) throw new Refusal('busy-network');
  }

  /** Counted before the address, so that one device in a loop does not use up its school's share. */
  async perSeat(secret: string, rate: Rate = 'seat'): Promise<void> {
    if (!(await this.#allows(rate, hashOf(secret)))) throw new Refusal('busy-seat');
  }

  /**
   * Runs a request that tries a code or a secret. Once an address has missed too often, `attempt` is
   * told to let in only a known key or a class's own link, and all else looks alike: a guess then learns nothing.
   */
  async guessing<T>(request: Request, attempt: (distrusted: boolean) => Promise<T>): Promise<T> {
    const network = networkOf(request);
    const allowed = await this.#allows('misses', network);
    let missed = false;
    try {
      return await attempt(!allowed);
    } catch (error) {
      missed = allowed && error instanceof Refusal && MISSES.includes(error.code);
      throw allowed ? error : new Refusal('too-many-misses');
    } finally {
      if (!missed) await this.#limiters.misses.reward(network);
    }
  }

  #allows(rate: Rate, key: string): Promise<boolean> {
    return this.#limiters[rate].consume(key).then(
      () => true,
      (rejection) => (rejection instanceof RateLimiterRes ? false : Promise.reject(rejection)),
    );
  }
}

/** One IPv6 subscriber has a whole /56 to choose addresses from, so that counts as one address. */
export function networkOf({ ip = '' }: Pick<Request, 'ip'>): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return String(address.kind() === 'ipv4' ? address : ipaddr.IPv6.networkAddressFromCIDR(`${address}/56`));
}
