import { availableParallelism } from 'node:os';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { hashOf } from '../secrets.ts';
import { Pool } from './pool.ts';

const TYPED_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);

/** The server's threads for running checks. Picks have their own, and never wait behind typed code. */
export class Grader {
  readonly #picks = new Pool(1);
  readonly #typed = new Pool(TYPED_THREADS);
  readonly #remembered = new Map<string, Verdict>();

  /** Runs checks on the account of `owner`. */
  for(owner: object): RunChecks {
    return (job) => (job.typed ? this.#typed : this.#picks).run(job, owner);
  }

  /** As `for`, and runs each job once only. Reports are kept for good, so this is for a limited set of jobs. */
  remembering(owner: object): RunChecks {
    return async (job) => {
      // Which side a check speaks for changes when the sides are swapped, and is no part of a report.
      const key = hashOf(
        JSON.stringify({ ...job, checks: job.checks.map((check) => ({ ...check, for: '' })) }),
      );
      const report = this.#remembered.get(key) ?? (await this.for(owner)(job));
      // The machine may only have been busy.
      if (report.fault?.kind !== 'time') this.#remembered.set(key, report);
      return report;
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#picks.close(), this.#typed.close()]);
  }
}
