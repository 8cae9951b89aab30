import { serveJobs } from '../job.ts';
import { verdictOn } from './checks.ts';
import { CPython } from './cpython.ts';

const python = new CPython();
serveJobs((job) => verdictOn(python, job));
