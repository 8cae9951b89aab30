import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { languageOf } from '@mergerace/shared/puzzle/language';
import type { Check } from '@mergerace/shared/puzzle/puzzle';
import { type CheckResult, faulted, type Report } from '@mergerace/shared/puzzle/report';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';
import { parseData } from './data.ts';
import { type Job, LIMIT_FAULTS, MEMORY_LIMIT_MB, type RunChecks, Stopped, timeLimitOf } from './job.ts';
import { Realm, Thrown } from './realm.ts';

const PAGES_PER_MB = 16;
const MAX_SHOWN = 200;
const READS_FILE = /\bfile\.(text|data)\b/;

/** QuickJS's own memory limit does not hold, so the WebAssembly memory itself is capped. */
function startEngine(): Promise<QuickJSWASMModule> {
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MB,
    maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
  });
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
}

/** Runs checks in QuickJS on the calling thread. A server calls it from worker threads only. */
export function createSandbox(): RunChecks {
  let engine = startEngine();
  return async (job) => {
    const started = await engine;
    try {
      return runJob(started, job);
    } catch (error) {
      // Code that hit a limit may have left the engine damaged, or its memory full.
      engine = startEngine();
      if (error instanceof Stopped) return faulted(error.fault);
      if (error instanceof RangeError) return faulted(LIMIT_FAULTS.recursion);
      if (error instanceof WebAssembly.RuntimeError) return faulted(LIMIT_FAULTS.memory);
      throw error;
    }
  };
}

function runJob(engine: QuickJSWASMModule, job: Job): Report {
  const parsed = parseData(job.path, job.text);
  if ('fault' in parsed) return faulted(parsed.fault);

  const deadline = performance.now() + timeLimitOf(job);
  const isLate = (): boolean => performance.now() > deadline;
  const isCode = languageOf(job.path) === 'javascript';
  const code = isCode ? new Realm(engine, job, isLate, job.typed) : undefined;
  // Checks of the text run where the code does not, so that it can never read the file.
  let reader: Realm | undefined;

  const runOne = (check: Check): CheckResult => {
    if (code && !READS_FILE.test(check.run)) return runCheck(code, check, () => code.load(job.text));
    reader ??= new Realm(engine, job, isLate, false);
    const realm = reader;
    return runCheck(realm, check, () => realm.copy({ file: { text: job.text, data: parsed.data } }));
  };

  const report = (code && loadFailure(code, job.text)) ?? runAll(job, runOne);
  code?.dispose();
  reader?.dispose();
  return report;
}

function loadFailure(realm: Realm, text: string): Report | undefined {
  try {
    realm.load(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    return error.message.startsWith('SyntaxError')
      ? faulted({ kind: 'syntax', message: inPlainWords(error.message), line: error.line })
      : faulted({ kind: 'crash', message: `The file does not load: ${error.message}` });
  }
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

function runAll(job: Job, runOne: (check: Check) => CheckResult): Report {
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
