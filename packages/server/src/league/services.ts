import type { Clock } from '../clock.ts';
import type { Library } from '../packs/library.ts';
import type { Store } from '../store/store.ts';

/** What the league needs of its process. */
export interface LeagueServices {
  library: Library;
  store: Store;
  clock: Clock;
  /** The seed of the next deal. */
  newSeed: () => string;
}
