// The thread that does tasks, one at a time. It runs no check itself, but asks the server for each verdict.

import { once } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import { Refusal } from '@mergerace/shared/refusal';
import { TASKS, type Task } from './tasks.ts';

/** The thread sends a job for each verdict that it needs, and then one of the other two. */
export type FromWorker = { job: Job } | { output: unknown } | { refusal: Pick<Refusal, 'reason' | 'values'> };

const port = parentPort as MessagePort;

async function ask<Reply>(message: FromWorker): Promise<Reply> {
  port.postMessage(message);
  return (await once(port, 'message'))[0];
}

const runChecks: RunChecks = (job) => ask({ job });

async function perform({ task, input }: { task: Task; input: never }): Promise<FromWorker> {
  try {
    return { output: await TASKS[task](input, runChecks) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { reason: error.reason, values: error.values } };
  }
}

let [request] = await once(port, 'message');
for (;;) request = await ask(await perform(request));
