import { serveJobs } from '../job.ts';
import { startJavaScript } from './checks.ts';

serveJobs(await startJavaScript());
