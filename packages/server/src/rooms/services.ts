import type { Logger } from 'pino';
import type { Grader } from '../grading/grader.ts';
import type { Advisor } from '../opponent/advisor.ts';
import type { Library } from '../packs/library.ts';
import type { Store } from '../store/store.ts';

/** What all rooms of a process share. */
export interface Services {
  library: Library;
  store: Store;
  grader: Grader;
  advisor: Advisor;
  log: Logger;
  /** The seed of the next deal. */
  newSeed: () => string;
}
