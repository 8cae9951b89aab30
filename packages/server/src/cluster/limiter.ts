import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Cluster } from './redis.ts';

export type Limiter = Pick<RateLimiterMemory, 'consume' | 'reward'>;

/** So many `points` in `duration` seconds. The processes of a cluster count together. */
export function limiter(
  name: string,
  rate: { points: number; duration: number },
  cluster?: Cluster,
): Limiter {
  return cluster?.limiter(name, rate) ?? new RateLimiterMemory(rate);
}
