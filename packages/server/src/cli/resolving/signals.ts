import { constants } from 'node:os';

/** Dying of a signal would skip the exit hooks, which end the agents and remove their folders. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
