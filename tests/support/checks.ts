import { startJavaScript } from '@mergerace/server/grading/runtimes/javascript/checks';
import { runJob } from '@mergerace/server/grading/runtimes/job';
import { startPython } from '@mergerace/server/grading/runtimes/python/checks';
import { loadImage } from '@mergerace/server/grading/runtimes/python/load';
import { runByRuntime } from '@mergerace/server/grading/runtimes/tree';

const START = { javascript: startJavaScript, python: () => loadImage().then(startPython) };
const engines = {};

/** Runs checks on the test's own thread, which saves starting one. */
export const runChecks = (job) => runByRuntime(job, runOn);

async function runOn(name, job) {
  engines[name] ??= await START[name]();
  const { verdict, reusable } = runJob(engines[name], job);
  if (!reusable) delete engines[name];
  return verdict;
}
