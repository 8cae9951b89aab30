import type { Logger } from 'pino';
import { removeLeagueBefore } from '../league/retention.ts';
import type { Store } from './store.ts';

const HOUR_MS = 3_600_000;

const daysAgo = (days: number): number => Date.now() - days * 24 * HOUR_MS;

/** Removes old rooms now and every hour, until the returned function is called. 0 days keeps all that were used. */
export function enforceRetention(store: Store, days: number, log: Logger): () => void {
  const sweep = async (): Promise<void> => {
    try {
      await store.removeNeverJoined('table', daysAgo(1));
      await store.removeNeverJoined('class', daysAgo(90));
      if (!days) return;
      await store.removeUnusedSince(daysAgo(days));
      await removeLeagueBefore(store.db, daysAgo(days));
    } catch (error) {
      log.error({ err: error }, 'retention failed');
    }
  };
  void sweep();
  const timer = setInterval(sweep, HOUR_MS).unref();
  return () => clearInterval(timer);
}
