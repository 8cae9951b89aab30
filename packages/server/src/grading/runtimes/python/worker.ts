import { workerData } from 'node:worker_threads';
import { serveJobs } from '../job.ts';
import { startPython } from './checks.ts';

serveJobs(startPython(workerData));
