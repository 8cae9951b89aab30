import { availableParallelism } from 'node:os';
import type { RuntimeName } from '@mergerace/shared/languages/language';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { hashOf } from '../secrets.ts';
import { Pool } from './pool.ts';
import { RUNTIMES, runtimeOf } from './runtimes/runtimes.ts';

const TYPED_POOL_SIZE = Math.min(Math.max(availableParallelism() - 1, 2), 4);

/** Runs the server's checks. Picks have a pool of their own, and never wait behind typed code. */
export class Grader {
  readonly #pools = Object.fromEntries(
    Object.entries(RUNTIMES).map(([name, create]) => [
      name,
      { picks: new Pool(1, create), typed: new Pool(TYPED_POOL_SIZE, create) },
    ]),
  ) as Record<RuntimeName, { picks: Pool; typed: Pool }>;
  readonly #remembered = new Map<string, Verdict>();

  /** Starts a runtime ahead of its first job, or rejects with the reason why it cannot run. */
  async ready(name: RuntimeName): Promise<void> {
    await Promise.all(Object.values(this.#pools[name]).map((pool) => pool.ready()));
  }

  /** The time that these checks take counts against `owner`, which is any object that stands for one player. */
  for(owner: object): RunChecks {
    return (job) => this.#pools[runtimeOf(job)][job.typed ? 'typed' : 'picks'].run(job, owner);
  }

  /** As `for`, and runs each job once only. Verdicts are kept for good, so this is for a limited set of jobs. */
  remembering(owner: object): RunChecks {
    return async (job) => {
      // Which side a check speaks for changes when the sides are swapped, and is no part of a verdict.
      const key = hashOf(
        JSON.stringify({ ...job, checks: job.checks.map((check) => ({ ...check, for: '' })) }),
      );
      const verdict = this.#remembered.get(key) ?? (await this.for(owner)(job));
      // Code that is near the limit may finish in time on another try.
      if (verdict.fault?.kind !== 'time') this.#remembered.set(key, verdict);
      return verdict;
    };
  }

  async close(): Promise<void> {
    await Promise.all(
      Object.values(this.#pools).flatMap(({ picks, typed }) => [picks.close(), typed.close()]),
    );
  }
}
