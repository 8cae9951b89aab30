// A file of modest size can take seconds to parse or to merge. So that no class waits for it, all that a teacher
// has written is read on a thread of its own, which is ended if it takes too long or too much memory.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import { Refusal } from '@mergerace/shared/refusal';
import { PATHS } from '../paths.ts';
import type { Input, Output, Task } from './tasks.ts';
import type { FromWorker } from './worker.ts';

/** A task ends before a proxy would give up on its request. */
const MAX_SECONDS = 45;
const MAX_THREADS = 8;
const MAX_MEMORY_MB = 256;

let busy = 0;
/** The thread of the last task, which the next need not start. */
let spare: Worker | undefined;

function startWorker(): Worker {
  const resourceLimits = { maxOldGenerationSizeMb: MAX_MEMORY_MB };
  const worker = new Worker(PATHS.authoringWorker, { env: {}, execArgv: [], resourceLimits });
  // One that fails while no task is listening must not end the process.
  return worker.on('error', () => {
    if (spare === worker) spare = undefined;
  });
}

export async function inThread<Name extends Task>(
  task: Name,
  input: Input<Name>,
  runChecks?: RunChecks,
  signal = AbortSignal.timeout(MAX_SECONDS * 1000),
): Promise<Output<Name>> {
  if (busy >= MAX_THREADS) throw new Refusal('busy-judging');
  const worker = spare ?? startWorker();
  spare = undefined;
  busy++;
  try {
    for (let sent: unknown = { task, input }; ; ) {
      worker.postMessage(sent);
      const [reply] = (await once(worker, 'message', { signal })) as [FromWorker];
      if ('refusal' in reply) throw new Refusal(reply.refusal.reason, reply.refusal.values);
      if ('output' in reply) {
        worker.unref();
        spare ??= worker;
        return reply.output as Output<Name>;
      }
      sent = await runChecks?.(reply.job);
    }
  } catch (error) {
    const isTooMuch = signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isTooMuch ? new Refusal('checks-too-slow', { seconds: MAX_SECONDS }) : error;
  } finally {
    if (spare !== worker) await worker.terminate();
    busy--;
  }
}
