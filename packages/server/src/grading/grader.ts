import { availableParallelism } from 'node:os';
import type { RunChecks } from './job.ts';
import { Pool } from './pool.ts';

const TYPED_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);

/** The server's threads for running checks. Picks have their own, and never wait behind typed code. */
export class Grader {
  readonly #picks = new Pool(1);
  readonly #typed = new Pool(TYPED_THREADS);

  /** Runs checks on the account of `owner`. */
  for(owner: object): RunChecks {
    return (job) => (job.typed ? this.#typed : this.#picks).run(job, owner);
  }

  async close(): Promise<void> {
    await Promise.all([this.#picks.close(), this.#typed.close()]);
  }
}
