import type { Logger } from 'pino';
import type { Grader } from '../grading/grader.ts';
import type { Library } from '../packs/library.ts';

/** What all rooms of a process share. */
export interface Services {
  library: Library;
  grader: Grader;
  log: Logger;
  /** The seed of the next match. */
  newSeed: () => string;
}
