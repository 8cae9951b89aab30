import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { faulted, type Report } from '@mergerace/shared/puzzle/report';
import { PATHS } from '../paths.ts';
import { type Job, LIMIT_FAULTS, timeLimitOf } from './job.ts';

/** QuickJS cannot be interrupted inside a built-in. This long after its own deadline, the thread is ended. */
const GRACE_MS = 400;

/** One worker thread, which is replaced when a job hits a limit. */
export class Runner {
  #worker!: Worker;
  #ready!: Promise<unknown>;
  #closed = false;

  constructor() {
    this.#start();
  }

  /** Settles when the thread can take a job. */
  get ready(): Promise<unknown> {
    return this.#ready;
  }

  async run(job: Job): Promise<Report> {
    let sound = false;
    try {
      await this.#ready;
      this.#worker.postMessage(job);
      const signal = AbortSignal.timeout(timeLimitOf(job) + GRACE_MS);
      const [report] = (await once(this.#worker, 'message', { signal })) as [Report];
      // Only the end of a thread returns its memory at once.
      sound = report.fault?.kind !== 'memory';
      return report;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ABORT_ERR') return faulted(LIMIT_FAULTS.time);
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') return faulted(LIMIT_FAULTS.memory);
      throw error;
    } finally {
      if (!sound && !this.#closed) {
        void this.#worker.terminate();
        this.#start();
      }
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
    this.#ready = once(this.#worker, 'message');
    // A failure is reported to the job that meets it.
    this.#ready.catch(() => {});
    this.#worker.on('error', () => {});
  }
}
