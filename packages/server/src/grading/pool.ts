import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';
import type { Runtime } from './runtimes/runtime.ts';

const MAX_WAITING = 1000;

interface Waiter {
  owner: object;
  take: (runtime: Runtime) => void;
}

/** A fixed number of runtimes. Whoever has used them least goes first, so that no owner starves the others. */
export class Pool {
  readonly #runtimes: Runtime[];
  readonly #idle: Runtime[];
  readonly #waiting: Waiter[] = [];
  readonly #spentMs = new WeakMap<object, number>();
  #hasStarted = false;

  constructor(size: number, create: () => Runtime) {
    this.#runtimes = Array.from({ length: size }, create);
    this.#idle = [...this.#runtimes];
  }

  async ready(): Promise<void> {
    await Promise.all(this.#runtimes.map((runtime) => runtime.ready()));
    this.#hasStarted = true;
  }

  get hasStarted(): boolean {
    return this.#hasStarted;
  }

  async run(job: Job, owner: object): Promise<Verdict> {
    // The first start counts against nobody.
    if (!this.#hasStarted) await this.ready();
    if (this.#waiting.length >= MAX_WAITING) throw new Refusal('busy-judging');
    const runtime =
      this.#idle.shift() ?? (await new Promise<Runtime>((take) => this.#waiting.push({ owner, take })));
    const started = performance.now();
    try {
      return await runtime.run(job);
    } finally {
      // The time that a runtime takes to restart counts against the owner too.
      const release = (): void => {
        this.#spentMs.set(owner, this.#spentBy(owner) + performance.now() - started);
        this.#release(runtime);
      };
      runtime.ready().then(release, release);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#runtimes.map((runtime) => runtime.close()));
  }

  #spentBy(owner: object): number {
    return this.#spentMs.get(owner) ?? 0;
  }

  #release(runtime: Runtime): void {
    const spent = this.#waiting.map(({ owner }) => this.#spentBy(owner));
    const [next] = this.#waiting.splice(spent.indexOf(Math.min(...spent)), 1);
    if (next) next.take(runtime);
    else this.#idle.push(runtime);
  }
}
