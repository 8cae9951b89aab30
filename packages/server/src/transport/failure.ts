import { Refusal } from '@mergerace/shared/refusal';
import type { Logger } from 'pino';
import { DatabaseOutage } from '../store/outage.ts';
import { UnreadableLog } from '../store/store.ts';

/** What a client is told of an error. All but a refusal goes to the log. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof UnreadableLog) {
    log.error({ err: error }, `the log of room ${error.room} cannot be read, and was left untouched`);
    return new Refusal('unreadable-log', { room: error.room });
  }
  if (error instanceof DatabaseOutage) {
    log.error({ err: error }, 'a query failed');
    return new Refusal('database-away');
  }
  log.error({ err: error }, 'a request failed');
  return new Refusal('server-error');
}
