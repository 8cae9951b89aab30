import { runJob } from '@mergerace/server/grading/runtimes/javascript/checks';
import { startQuickJS } from '@mergerace/server/grading/runtimes/javascript/quickjs';

let quickjs = null;

/** Runs checks on the test's own thread, which saves starting one. */
export async function runChecks(job) {
  quickjs ??= await startQuickJS();
  const { verdict, reusable } = runJob(quickjs, job);
  if (!reusable) quickjs = null;
  return verdict;
}
