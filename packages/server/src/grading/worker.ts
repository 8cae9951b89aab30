import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import type { Job } from '@mergerace/shared/puzzle/judge';
import { createSandbox } from './sandbox.ts';

// An idle thread collects no garbage, and would keep the memory of an engine that it has discarded.
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

let discarded = false;
const runChecks = createSandbox(() => {
  discarded = true;
});

/** Code is compiled when it first runs. These take the usual ways through the engine and the parsers. */
const WARM_UP = [
  { path: 'a.js', text: 'export const a = [1, 2].map((n) => String(n).replace(/1/, n)).sort();', run: 'a' },
  { path: 'a.yaml', text: 'a:\n  - b: "c"\n', run: 'file.data' },
  { path: 'a.json', text: '{ "a": [1] }', run: 'file.text.split(/\\s/)' },
];

/** Enough for V8 to optimise those ways, before a whole class submits at once. */
const FIRST_ROUNDS = 20;

/** Says when the thread can take a job, so that none is charged for the start of an engine. */
async function getReady(rounds = 1): Promise<void> {
  for (const { path, text, run } of Array.from({ length: rounds }, () => WARM_UP).flat())
    await runChecks({
      path,
      text,
      modules: {},
      checks: [{ name: '', for: 'merge', run, expect: 0 }],
      typed: false,
    });
  collectGarbage();
  discarded = false;
  parentPort?.postMessage('ready');
}

await getReady(FIRST_ROUNDS);
parentPort?.on('message', async (job: Job) => {
  const report = await runChecks(job);
  parentPort?.postMessage({ report, isReady: !discarded });
  if (discarded) await getReady();
});
