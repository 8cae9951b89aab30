import { Refusal } from '@mergerace/shared/protocol/refusal';
import type { Logger } from 'pino';
import { DatabaseOutage } from '../store/outage.ts';

/** What a client is told of an error. All but a refusal goes to the log. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof DatabaseOutage) {
    log.error({ err: error }, 'a query failed');
    return new Refusal('not-stored', 'The server cannot use its database just now. Try again in a moment.');
  }
  log.error({ err: error }, 'a request failed');
  return new Refusal('server-error', 'The server failed. Try again.');
}
