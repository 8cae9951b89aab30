import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '@mergerace/shared/input-error';
import type { Job } from '@mergerace/shared/puzzle/judge';
import { faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { LIMIT_FAULTS, timeLimitOf } from '../limits.ts';
import { WorkClock } from '../work-clock.ts';
import type { JobResult } from './job.ts';
import type { Runtime } from './runtime.ts';

/** Code cannot be interrupted inside a built-in. After this much work past the limit, the thread is ended. */
const GRACE_MS = 100;
const WATCH_EVERY_MS = 50;

const NO_ADDRESS_SPACE =
  'WebAssembly could not reserve its memory. Raise the limit on virtual memory (ulimit -v), or set NODE_OPTIONS=--disable-wasm-trap-handler.';

/** A worker thread that calls `serveJobs`. It is replaced after any job that leaves it unfit for the next. */
export class Thread implements Runtime {
  readonly #script: string;
  readonly #load: (() => Promise<unknown>) | undefined;
  /** Kept, so that a replacement starts quickly. */
  #data: Promise<unknown> | undefined;
  #worker: Worker | undefined;
  #started: Promise<void> | undefined;
  #closed = false;

  /** `load` gives the thread's `workerData`. */
  constructor(script: string, load?: () => Promise<unknown>) {
    this.#load = load;
    this.#script = script;
  }

  ready(): Promise<void> {
    if (this.#closed) return Promise.reject(new Error('The runtime is closed'));
    this.#started ??= this.#start().catch(({ message }: Error) => {
      this.#started = undefined;
      const cause = message.includes('could not allocate memory') ? NO_ADDRESS_SPACE : message;
      throw new InputError(`Checks cannot be run: ${cause}`);
    });
    return this.#started;
  }

  async run(job: Job): Promise<Verdict> {
    await this.ready();
    let result: JobResult | undefined;
    try {
      result = await this.#send(job);
      return result.verdict;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return faulted(LIMIT_FAULTS.memory);
    } finally {
      if (!result?.reusable) await this.#stop();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    if (this.#started) await this.#stop();
  }

  async #start(): Promise<void> {
    this.#data = this.#load?.();
    const workerData = await this.#data;
    if (this.#closed) throw new Error('the runtime is closed');
    this.#worker = new Worker(this.#script, {
      workerData,
      // Node's cache of compiled code, where the operator has one, halves the time of a start from the sources.
      env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? '' },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8, codeRangeSizeMb: 32 },
    });
    await once(this.#worker, 'message');
  }

  async #stop(): Promise<void> {
    this.#started = undefined;
    await this.#worker?.terminate();
  }

  async #send(job: Job): Promise<JobResult> {
    const worker = this.#worker as Worker;
    const clock = new WorkClock();
    const stuck = Promise.withResolvers<JobResult[]>();
    const watch = setInterval(async () => {
      // Node 22.18 can only measure the whole process.
      const usage = await (worker.cpuUsage?.() ?? Promise.resolve(process.cpuUsage())).catch(stuck.reject);
      if (usage && clock.read(usage) > timeLimitOf(job) + GRACE_MS)
        stuck.resolve([{ verdict: faulted(LIMIT_FAULTS.time), reusable: false }]);
    }, WATCH_EVERY_MS);
    try {
      worker.postMessage(job);
      const [result] = await Promise.race([once(worker, 'message'), stuck.promise]);
      return result;
    } finally {
      clearInterval(watch);
    }
  }
}
