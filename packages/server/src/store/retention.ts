import type { Logger } from 'pino';
import type { Store } from './store.ts';

const HOUR_MS = 3_600_000;

/** Removes old rooms now and every hour, until the returned function is called. 0 days keeps them for ever. */
export function enforceRetention(store: Store, days: number, log: Logger): () => void {
  if (!days) return () => {};
  const sweep = (): void => {
    store
      .removeUnusedSince(Date.now() - days * 24 * HOUR_MS)
      .catch((error) => log.error({ err: error }, 'retention failed'));
  };
  sweep();
  const timer = setInterval(sweep, HOUR_MS).unref();
  return () => clearInterval(timer);
}
