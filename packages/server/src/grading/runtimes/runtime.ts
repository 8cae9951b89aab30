import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';

/** Runs one language's checks, a job at a time, on a thread or in a process of its own. It costs nothing until it is used. */
export interface Runtime {
  /** Starts it unless it is running. If it cannot start, this rejects with an `InputError` that gives the cause. */
  ready(): Promise<void>;
  /** Code that meets a limit gets a verdict. This rejects only for a failure that is not the code's. */
  run(job: Job): Promise<Verdict>;
  close(): Promise<void>;
}
