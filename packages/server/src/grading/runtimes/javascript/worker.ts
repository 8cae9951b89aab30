import { parentPort } from 'node:worker_threads';
import type { Job } from '@mergerace/shared/puzzle/judge';
import { runJob } from './checks.ts';
import { startQuickJS } from './quickjs.ts';

const quickjs = await startQuickJS();
parentPort?.on('message', (job: Job) => parentPort?.postMessage(runJob(quickjs, job)));
parentPort?.postMessage('ready');
