import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Fault } from '@mergerace/shared/puzzle/verdict';

// The time limits count work, as a `WorkClock` does.
const TYPED_TIME_LIMIT_MS = 400;
/** A pick is the author's own code. */
const AUTHORED_TIME_LIMIT_MS = 2000;
export const MEMORY_LIMIT_MB = 32;
/** Characters that a check may return, or the code may log. */
export const MAX_OUTPUT = 20_000;

export function timeLimitOf(job: Job): number {
  return job.typed ? TYPED_TIME_LIMIT_MS : AUTHORED_TIME_LIMIT_MS;
}

export const LIMIT_FAULTS = {
  time: {
    kind: 'time',
    message: 'Stopped: the code ran for too long. Is there an endless loop?',
  },
  memory: { kind: 'memory', message: `Stopped: the code ran out of its ${MEMORY_LIMIT_MB} MB of memory.` },
  recursion: { kind: 'recursion', message: 'Stopped: the recursion went too deep.' },
  output: { kind: 'output', message: `Stopped: the code gave over ${MAX_OUTPUT} characters of output.` },
  outside: { kind: 'crash', message: 'Stopped: the code tried to exit, or to reach outside Python.' },
} satisfies Record<string, Fault>;

/** Ends a job early. */
export class LimitReached extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}
