import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Job } from '@mergerace/shared/puzzle/judge';
import { faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { PATHS } from '../paths.ts';
import { LIMIT_FAULTS, Stopped, timeLimitOf } from './job.ts';

/** QuickJS cannot be interrupted inside a built-in. This long after its own deadline, the thread is ended. */
const GRACE_MS = 200;

/** One worker thread, which is replaced when it does not answer. After a job that cost it its engine, it says when it is ready. */
export class Runner {
  #worker!: Worker;
  #messages!: AsyncIterator<unknown[]>;
  #ready!: Promise<unknown>;
  #closed = false;

  constructor() {
    this.#start();
  }

  /** Settles when the thread can take a job. */
  get ready(): Promise<unknown> {
    return this.#ready;
  }

  async run(job: Job): Promise<Verdict> {
    let timer: NodeJS.Timeout | undefined;
    try {
      await this.#ready;
      this.#worker.postMessage(job);
      const late = new Promise<void>((resolve) => {
        timer = setTimeout(resolve, timeLimitOf(job) + GRACE_MS);
      });
      const message = await Promise.race([this.#messages.next(), late]);
      if (!message) throw new Stopped(LIMIT_FAULTS.time);
      const { report, isReady } = message.value[0] as { report: Verdict; isReady: boolean };
      if (!isReady) this.#awaitReady();
      return report;
    } catch (error) {
      if (!this.#closed) {
        void this.#worker.terminate();
        this.#start();
      }
      if (error instanceof Stopped) return faulted(error.fault);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        return faulted(LIMIT_FAULTS.memory);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker.terminate();
  }

  #start(): void {
    this.#worker = new Worker(PATHS.gradingWorker, {
      env: {},
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8 },
    });
    this.#worker.on('error', () => {});
    this.#messages = on(this.#worker, 'message');
    this.#awaitReady();
  }

  #awaitReady(): void {
    this.#ready = this.#messages.next();
    // A failure is reported to the job that meets it.
    this.#ready.catch(() => {});
  }
}
