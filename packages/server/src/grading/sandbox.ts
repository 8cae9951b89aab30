import { languageOf } from '@mergerace/shared/languages/languages';
import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { parseData } from './data.ts';
import { type Engine, startEngine } from './engine.ts';
import { LIMIT_FAULTS, Stopped, timeLimitOf } from './job.ts';
import { type Realm, Thrown } from './realm.ts';

const MAX_SHOWN = 200;
const READS_FILE = /\bfile\.(text|data)\b/;

/**
 * Runs checks in QuickJS on the calling thread. A server calls it from worker threads only.
 * `onDiscard` hears when a job has cost an engine, and the next has to wait for a new one.
 */
export function createSandbox(onDiscard?: () => void): RunChecks {
  let engine = startEngine();
  return async (job) => {
    const started = await engine;
    let damaged = false;
    try {
      return runJob(started, job);
    } catch (error) {
      if (error instanceof Stopped) return faulted(error.fault);
      // An exception that broke out through WebAssembly leaves its stack in a state that no reset mends.
      damaged = true;
      if (error instanceof RangeError) return faulted(LIMIT_FAULTS.recursion);
      if (error instanceof WebAssembly.RuntimeError) return faulted(LIMIT_FAULTS.memory);
      throw error;
    } finally {
      if (damaged || started.hasGrown()) {
        engine = startEngine();
        onDiscard?.();
      }
    }
  };
}

function runJob({ code, reader, reset }: Engine, job: Job): Verdict {
  const parsed = parseData(job.path, job.text);
  if ('fault' in parsed) return faulted(parsed.fault);

  reset();
  const deadline = performance.now() + timeLimitOf(job);
  for (const realm of [code, reader]) realm.begin(job.modules, deadline);

  const isCode = languageOf(job.path).runtime === 'javascript';
  // The load that shows whether the file is sound serves the first check too.
  const unused: ReturnType<Realm['load']>[] = [];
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

function runCheck(realm: Realm, check: Check, scope: () => ReturnType<Realm['load']>): CheckResult {
  const expected = check.throws ? `an error that says "${check.throws}"` : realm.print(check.expect);
  let actual: string;
  let passed: boolean;
  let loaded = false;
  try {
    const variables = scope();
    loaded = true;
    actual = realm.run(check.run, variables);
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
