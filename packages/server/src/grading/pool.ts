import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';
import { Runner } from './runner.ts';

const MAX_WAITING = 1000;

interface Waiter {
  owner: object;
  take: (runner: Runner) => void;
}

/** A fixed number of threads. Whoever has used them least goes first, so that no owner starves the others. */
export class Pool {
  readonly #runners: Runner[];
  readonly #idle: Runner[];
  readonly #waiting: Waiter[] = [];
  readonly #spentMs = new WeakMap<object, number>();

  constructor(size: number) {
    this.#runners = Array.from({ length: size }, () => new Runner());
    this.#idle = [...this.#runners];
  }

  async run(job: Job, owner: object): Promise<Verdict> {
    if (this.#waiting.length >= MAX_WAITING) throw new Refusal('busy-judging');
    const runner =
      this.#idle.shift() ?? (await new Promise<Runner>((take) => this.#waiting.push({ owner, take })));
    const started = performance.now();
    try {
      return await runner.run(job);
    } finally {
      // The time that a thread takes to recover counts against the owner too.
      const release = (): void => {
        this.#spentMs.set(owner, this.#spentBy(owner) + performance.now() - started);
        this.#release(runner);
      };
      runner.ready.then(release, release);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.close()));
  }

  #spentBy(owner: object): number {
    return this.#spentMs.get(owner) ?? 0;
  }

  #release(runner: Runner): void {
    const spent = this.#waiting.map(({ owner }) => this.#spentBy(owner));
    const [next] = this.#waiting.splice(spent.indexOf(Math.min(...spent)), 1);
    if (next) next.take(runner);
    else this.#idle.push(runner);
  }
}
