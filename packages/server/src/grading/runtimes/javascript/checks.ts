import { languageOf } from '@mergerace/shared/languages/languages';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { LIMIT_FAULTS, LimitReached, timeLimitOf } from '../../limits.ts';
import { WorkClock } from '../../work-clock.ts';
import { type Context, Thrown } from './context.ts';
import { parseData } from './data.ts';
import type { QuickJS } from './quickjs.ts';

const MAX_SHOWN = 200;
const READS_FILE = /\bfile\.(text|data)\b/;

export interface JobResult {
  verdict: Verdict;
  /** False if the job has left QuickJS stuck, damaged or holding more memory. */
  reusable: boolean;
}

/** Runs a job on the calling thread. */
export function runJob(quickjs: QuickJS, job: Job): JobResult {
  try {
    return { verdict: verdictOn(quickjs, job), reusable: !quickjs.hasGrown() };
  } catch (error) {
    if (error instanceof LimitReached)
      return { verdict: faulted(error.fault), reusable: !quickjs.hasGrown() };
    // These break out through WebAssembly and leave its stack pointer wrong, which no reset mends.
    if (error instanceof RangeError) return { verdict: faulted(LIMIT_FAULTS.recursion), reusable: false };
    if (error instanceof WebAssembly.RuntimeError)
      return { verdict: faulted(LIMIT_FAULTS.memory), reusable: false };
    throw error;
  }
}

function verdictOn({ code, reader, reset }: QuickJS, job: Job): Verdict {
  const parsed = parseData(job.path, job.text);
  if ('fault' in parsed) return faulted(parsed.fault);

  reset();
  const clock = new WorkClock();
  // Node 22.18 can only measure the whole process.
  const isLate = (): boolean =>
    clock.read(process.threadCpuUsage?.() ?? process.cpuUsage()) > timeLimitOf(job);
  for (const context of [code, reader]) context.begin(job.modules, isLate);

  const isCode = languageOf(job.path).runtime === 'javascript';
  // The load that shows whether the file is sound serves the first check too.
  const unused: ReturnType<Context['load']>[] = [];
  try {
    if (isCode) unused.push(code.load(job.text));
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    return loadFailure(error);
  }
  return runAll(job, (check) =>
    isCode && !READS_FILE.test(check.run)
      ? runCheck(code, check, () => unused.pop() ?? code.load(job.text))
      : runCheck(reader, check, () => reader.copy({ file: { text: job.text, data: parsed.data } })),
  );
}

function loadFailure({ message, line }: Thrown): Verdict {
  return message.startsWith('SyntaxError')
    ? faulted({ kind: 'syntax', message: inPlainWords(message), line })
    : faulted({ kind: 'crash', message: `The file does not load: ${message}` });
}

/** QuickJS's words for the faults that keeping both sides causes would tell a learner nothing. */
function inPlainWords(message: string): string {
  return message
    .replace(/(invalid redefinition of|duplicate (import|exported)).*/, 'a name is declared twice')
    .replace(
      /(unsupported keyword: export|unexpected token in expression: '')$/,
      'a bracket is opened and never closed',
    );
}

function runAll(job: Job, runOne: (check: Check) => CheckResult): Verdict {
  const checks: CheckResult[] = [];
  for (const check of job.checks) {
    const result = runOne(check);
    checks.push(result);
    if (result.failure && job.stopAtFailure) break;
  }
  return { passed: checks.every(({ failure }) => !failure), checks };
}

function runCheck(context: Context, check: Check, scope: () => ReturnType<Context['load']>): CheckResult {
  const expected = check.throws ? `an error that says "${check.throws}"` : context.print(check.expect);
  let actual: string;
  let passed: boolean;
  let loaded = false;
  try {
    const variables = scope();
    loaded = true;
    actual = context.run(check.run, variables);
    passed = !check.throws && actual === expected;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    actual = error.message;
    // An error from loading the file is not the one that the check asks for.
    passed = loaded && check.throws !== undefined && actual.includes(check.throws);
  }
  return passed
    ? { name: check.name }
    : { name: check.name, failure: { expected: shorten(expected), actual: shorten(actual) } };
}

function shorten(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
