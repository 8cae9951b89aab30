import type { Level } from '@mergerace/shared/match/settings';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import type { Shelf } from '../packs/library.ts';
import type { Services } from './services.ts';

// What this server has to offer, for those who ask for it by name.

export function shelfOf({ library }: Services, id: string): Shelf {
  const shelf = library.shelves.find((candidate) => candidate.id === id);
  if (!shelf) throw new Refusal('malformed', 'pack: this server has no such pack');
  return shelf;
}

export function requireLevels({ advisor }: Services, levels: readonly Level[]): void {
  if (levels.some((level) => !advisor.levels.includes(level)))
    throw new Refusal('malformed', 'opponents: this server has no agent');
}
