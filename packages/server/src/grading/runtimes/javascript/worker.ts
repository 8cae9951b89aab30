import { serveJobs } from '../job.ts';
import { verdictOn } from './checks.ts';
import { startQuickJS } from './quickjs.ts';

const quickjs = await startQuickJS();
serveJobs(
  (job) => verdictOn(quickjs, job),
  () => !quickjs.hasGrown(),
);
