import { parentPort } from 'node:worker_threads';
import type { Job } from './job.ts';
import { createSandbox } from './sandbox.ts';

const runChecks = createSandbox();

// The first message says that the engine has started, so that no job is charged for that.
parentPort?.postMessage(
  await runChecks({ path: 'warm-up.js', text: '', modules: {}, checks: [], typed: false }),
);
parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await runChecks(job)));
