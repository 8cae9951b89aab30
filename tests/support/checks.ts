import { startJavaScript } from '@mergerace/server/grading/runtimes/javascript/checks';
import { runJob } from '@mergerace/server/grading/runtimes/job';
import { startPython } from '@mergerace/server/grading/runtimes/python/checks';
import { loadImage } from '@mergerace/server/grading/runtimes/python/load';
import { runtimeOf } from '@mergerace/server/grading/runtimes/runtimes';

const START = { javascript: startJavaScript, python: () => loadImage().then(startPython) };
const engines = {};

/** Runs checks on the test's own thread, which saves starting one. */
export async function runChecks(job) {
  const name = runtimeOf(job);
  engines[name] ??= await START[name]();
  const { verdict, reusable } = runJob(engines[name], job);
  if (!reusable) delete engines[name];
  return verdict;
}
