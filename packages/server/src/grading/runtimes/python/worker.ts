import { serveJobs } from '../job.ts';
import { startPython } from './checks.ts';

serveJobs(startPython());
