import { constants } from 'node:os';

const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

export const INTERRUPTED = statusAfter('SIGINT');

/** Dying of a signal would skip the exit hooks, which end the agents and remove their folders. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(statusAfter(signal)));
}
