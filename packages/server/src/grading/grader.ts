import { availableParallelism } from 'node:os';
import { byIdentity } from '@mergerace/shared/by-identity';
import type { RuntimeName } from '@mergerace/shared/languages/language';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { hashOf } from '../secrets.ts';
import { Pool } from './pool.ts';
import { RUNTIMES } from './runtimes/runtimes.ts';
import { runByRuntime, runtimeOf } from './runtimes/tree.ts';

const TYPED_POOL_SIZE = Math.min(Math.max(availableParallelism() - 1, 2), 4);

/** A runtime that has had no job for this long is let go, and starts again when it is needed. */
const IDLE_MS = 15 * 60_000;

interface Pools {
  picks: Pool;
  typed: Pool;
  idle: NodeJS.Timeout | undefined;
}

/** Runs the server's checks. Picks have a pool of their own, and never wait behind typed code. */
export class Grader {
  readonly #pools = new Map<RuntimeName, Pools>();
  readonly #remembered = new Map<string, Verdict>();
  #closed = false;

  /** Starts a runtime ahead of its first job, or rejects with the reason why it cannot run. */
  async ready(name: RuntimeName): Promise<void> {
    const { picks, typed } = this.#poolsOf(name);
    await Promise.all([picks.ready(), typed.ready()]);
  }

  /** Starts the runtimes that these puzzles need. If one cannot start, its first job will say why. */
  prepare(puzzles: readonly Puzzle[]): void {
    for (const name of new Set(puzzles.flatMap(runtimesOf))) this.ready(name).catch(() => {});
  }

  /** Whether a job for this puzzle would first have to wait for a runtime to start. */
  isCold(puzzle: Puzzle): boolean {
    return runtimesOf(puzzle).some((name) => {
      const pools = this.#pools.get(name);
      return !pools?.picks.hasStarted || !pools.typed.hasStarted;
    });
  }

  /** The time that these checks take counts against `owner`, which is any object that stands for one player. */
  for(owner: object): RunChecks {
    return (whole) =>
      runByRuntime(whole, (name, job) => this.#poolsOf(name)[job.typed ? 'typed' : 'picks'].run(job, owner));
  }

  /** As `for`, but never on the thread of the picks. It is for the code of a teacher, which the operator has not seen. */
  aside(owner: object): RunChecks {
    return (whole) => runByRuntime(whole, (name, job) => this.#poolsOf(name).typed.run(job, owner));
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
    this.#closed = true;
    await Promise.all([...this.#pools.keys()].map((name) => this.#release(name)));
  }

  #poolsOf(name: RuntimeName): Pools {
    if (this.#closed) throw new Error('The grader is closed');
    const pools = this.#pools.get(name) ?? {
      picks: new Pool(1, RUNTIMES[name]),
      typed: new Pool(TYPED_POOL_SIZE, RUNTIMES[name]),
      idle: undefined,
    };
    this.#pools.set(name, pools);
    clearTimeout(pools.idle);
    // Most deals need JavaScript, and it is small.
    if (name !== 'javascript') pools.idle = setTimeout(() => this.#release(name), IDLE_MS).unref();
    return pools;
  }

  async #release(name: RuntimeName): Promise<void> {
    const pools = this.#pools.get(name);
    this.#pools.delete(name);
    clearTimeout(pools?.idle);
    await Promise.all([pools?.picks.close(), pools?.typed.close()]);
  }
}

const runtimesOf = byIdentity(({ stops, key: { format, checks } }: Puzzle): RuntimeName[] => {
  const path = stops[0]?.files[0]?.path ?? '';
  return [...new Set(checks.map((check) => runtimeOf({ path, format }, check)))];
});
