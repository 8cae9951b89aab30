import { mayHoldSecrets } from '../repository/secret-files.ts';
import type { ConflictResolution } from './settings.ts';

/** Throws for a file that must not go to the agent. */
export function requireNoSecrets(path: string, { sendSecrets }: ConflictResolution): void {
  if (!sendSecrets && mayHoldSecrets(path))
    throw new Error('It was not asked, since such a file usually holds secrets. --send-secrets allows it.');
}
