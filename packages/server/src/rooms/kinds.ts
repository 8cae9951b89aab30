import type { StoredRoom } from '../store/store.ts';
import { CLASS } from './class/class.ts';
import { DUEL } from './duel/duel.ts';
import { loadRoom } from './host.ts';
import { RACE } from './race/race.ts';
import type { Services } from './services.ts';

/** Reads a room from its log, as the kind that it was stored as. */
export function loadStored(
  services: Services,
  { kind, code, aliveAt }: StoredRoom,
): ReturnType<typeof loadRoom> {
  switch (kind) {
    case 'table':
      return loadRoom(RACE, services, code, aliveAt);
    case 'duel':
      return loadRoom(DUEL, services, code, aliveAt);
    case 'class':
      return loadRoom(CLASS, services, code, aliveAt);
  }
}
