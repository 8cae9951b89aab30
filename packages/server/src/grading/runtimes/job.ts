// What running a job means in every language. This is for the thread that runs the code.

import { parentPort } from 'node:worker_threads';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { LIMIT_FAULTS, LimitReached, timeLimitOf } from '../limits.ts';
import { WorkClock } from '../work-clock.ts';

const MAX_SHOWN = 200;

export interface JobResult {
  verdict: Verdict;
  /** False if the job has left the thread stuck, damaged or holding more memory. */
  reusable: boolean;
}

/** A language's interpreter, started. */
export interface Engine {
  verdictOn(job: Job): Verdict;
  /** WebAssembly memory never shrinks, so an engine that has grown is not worth keeping. */
  hasGrown(): boolean;
}

/** Runs a job on the calling thread. */
export function runJob(engine: Engine, job: Job): JobResult {
  try {
    return { verdict: engine.verdictOn(job), reusable: !engine.hasGrown() };
  } catch (error) {
    if (error instanceof LimitReached) return { verdict: faulted(error.fault), reusable: !engine.hasGrown() };
    // These break out through WebAssembly and may leave its stack pointer wrong.
    if (error instanceof RangeError) return { verdict: faulted(LIMIT_FAULTS.recursion), reusable: false };
    if (error instanceof WebAssembly.RuntimeError)
      return { verdict: faulted(LIMIT_FAULTS.memory), reusable: false };
    throw error;
  }
}

/** Answers each job that this thread is sent. */
export function serveJobs(engine: Engine): void {
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(runJob(engine, job)));
  parentPort?.postMessage('ready');
}

/** Gives a function that tells whether the job has used up its time. It has to be called often. */
export function startClock(job: Job): () => boolean {
  const clock = new WorkClock();
  // Node 22.18 can only measure the whole process.
  return () => clock.read(process.threadCpuUsage?.() ?? process.cpuUsage()) > timeLimitOf(job);
}

/** `expected` is the check's `expect`, as its language prints it. */
export function failed({ name, throws }: Check, expected: string, actual: string): CheckResult {
  return {
    name,
    failure: {
      expected: shorten(throws ? `an error that says "${throws}"` : expected),
      actual: shorten(actual),
    },
  };
}

export function shorten(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
