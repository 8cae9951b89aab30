import { checkedAs } from '@mergerace/shared/languages/languages';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, type Fault, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { type Engine, failed, shorten, startClock } from '../job.ts';
import { filesOf, readsFile, runAll, runsAsNotebook, unloaded } from '../tree.ts';
import { CPython, type PyObject, Raised } from './cpython.ts';
import type { Image } from './load.ts';
import { programOf } from './notebook.ts';
import { matches, toPython } from './values.ts';

/** The functions that harness.py makes for one check. */
type Steps = [load: PyObject, run: PyObject];

/** WebAssembly is compiled as it is first used. This job pays for most of that, so that no player's does. */
const WARM_UP: Job = {
  path: 'first.py',
  text: 'import dataclasses, decimal, re\n@dataclasses.dataclass\nclass A:\n    b: float',
  modules: {},
  checks: [
    {
      name: '',
      for: 'merge',
      run: 'print(re.sub("a+", "b", f"{A(0.5)} {decimal.Decimal(1) / 3:.2f}")); {}[0]',
    },
  ],
  typed: false,
};

export function startPython(image: Image): Engine {
  const python = new CPython(image);
  verdictOn(python, WARM_UP);
  return { verdictOn: (job) => verdictOn(python, job), hasGrown: () => python.hasGrown() };
}

function verdictOn(python: CPython, job: Job): Verdict {
  python.system.begin(startClock(job));
  const results = new Map<Check, CheckResult>();
  let steps: Steps[];
  const onCode = job.checks.filter((check) => !readsFile(check));
  const onText = job.checks.filter(readsFile);
  try {
    if (onText.length) {
      for (const [index, [, run]] of prepare(python, job, onText, true).entries()) {
        const check = onText[index] as Check;
        results.set(check, runCheck(python, job, check, [undefined, run]));
      }
    }
    steps = prepare(python, job, onCode.length || job.tree ? onCode : [{ run: '' }], false);
    // The load that shows whether a lone file is sound serves the first check too.
    if (!job.tree) python.call((steps[0] as Steps)[0]);
  } catch (error) {
    if (!(error instanceof Raised)) throw error;
    return faulted(loadFault(python, job, error.exception));
  }
  return runAll(job, (check) => {
    const index = onCode.indexOf(check);
    const [load, run] = steps[index] ?? [];
    return (
      results.get(check) ??
      runCheck(python, job, check, [index || job.tree ? load : undefined, run as PyObject])
    );
  });
}

/** Starts afresh, and compiles the files and these checks. What they expect is never sent. */
function prepare(
  python: CPython,
  job: Job,
  checks: Pick<Check, 'run' | 'file'>[],
  readsFile: boolean,
): Steps[] {
  const files = filesOf(job);
  const sent = checks.map(({ run, file = job.path }) => ({
    run,
    file,
    text: readsFile ? files.get(file) : null,
  }));
  const needsTree = !readsFile && checks.length > 0;
  const sources = [...files].flatMap(([path, text]) => {
    if (path !== job.path && !needsTree) return [];
    if (runsAsNotebook({ ...job, path }))
      return path === job.path || sent.some(({ file }) => file === path) ? [[path, programOf(text)]] : [];
    return !job.tree || checkedAs(path, job.format).runtime === 'python' ? [[path, text]] : [];
  });
  python.reset();
  const request = JSON.stringify({ path: job.path, sources, modules: job.modules, checks: sent });
  return python.items(python.call(python.prepare, request)).map((steps) => python.items(steps) as Steps);
}

function runCheck(
  python: CPython,
  job: Job,
  check: Check,
  [load, run]: [PyObject | undefined, PyObject],
): CheckResult {
  python.system.clearOutput();
  try {
    if (load) python.call(load);
  } catch (error) {
    if (!(error instanceof Raised)) throw error;
    const path = check.file ?? job.path;
    const cause = shorten(describe(python, error.exception)) + placeOf(python, job, error.exception);
    return unloaded(check, path, cause);
  }
  let running = true;
  try {
    const value = python.call(run);
    // An error from reading the value is not the one that the check asks for.
    running = false;
    return !check.throws && matches(python, value, check.expect)
      ? { name: check.name }
      : failed(check, toPython(check.expect), python.repr(value));
  } catch (error) {
    if (!(error instanceof Raised)) throw error;
    const description = describe(python, error.exception);
    if (running && check.throws && description.includes(check.throws)) return { name: check.name };
    return failed(check, toPython(check.expect), description + placeOf(python, job, error.exception));
  }
}

function loadFault(python: CPython, job: Job, exception: PyObject): Fault {
  const syntax = python.is(exception, 'SyntaxError') && syntaxFault(python, job, exception);
  if (syntax) return syntax;
  const message = `The file does not load: ${shorten(describe(python, exception))}`;
  return { kind: 'crash', message, line: ownLine(python, job, exception) };
}

function syntaxFault(python: CPython, job: Job, exception: PyObject): Fault | undefined {
  return unlessRaised(() => {
    const field = (name: string): string => python.str(python.get(exception, name));
    // Any line that the message names counts from the top of the file, which is not how the player counts.
    const cause = field('msg').replace(/ on line \d+| \(detected at line \d+\)/, '');
    const message = shorten(`${python.typeName(exception)}: ${cause}`);
    const source = field('filename');
    return source === job.path
      ? { kind: 'syntax', message, line: Number(field('lineno')) || undefined }
      : { kind: 'syntax', message: /^<[\w.]+>$/.test(source) ? `${message}, in ${source}` : message };
  });
}

/** As the last line of a traceback. */
function describe(python: CPython, exception: PyObject): string {
  const message = unlessRaised(() => python.str(exception));
  return python.typeName(exception) + (message ? `: ${message}` : '');
}

/** Where an exception arose, as the end of a message: in the player's own lines, or else in a file of the tree. */
function placeOf(python: CPython, job: Job, exception: PyObject): string {
  const line = ownLine(python, job, exception);
  if (line)
    return job.tree && !job.own ? ` (${job.path}, line ${line})` : ` (line ${line - (job.own?.offset ?? 0)})`;
  // A syntax error names its own place.
  if (!job.tree || python.is(exception, 'SyntaxError')) return '';
  const files = filesOf(job);
  const last = traceOf(python, exception).findLast(({ path }) => files.has(path));
  return last ? ` (${last.path}, line ${last.line})` : '';
}

/** The last line of the player's own that the exception passed through, counted from the top of the file. */
function ownLine(python: CPython, job: Job, exception: PyObject): number | undefined {
  const { offset, length } = job.own ?? { offset: 0, length: Number.POSITIVE_INFINITY };
  return traceOf(python, exception).findLast(
    ({ path, line }) => path === job.path && line > offset && line <= offset + length,
  )?.line;
}

function traceOf(python: CPython, exception: PyObject): { path: string; line: number }[] {
  const trace: { path: string; line: number }[] = [];
  unlessRaised(() => {
    let entry = python.get(exception, '__traceback__');
    for (; entry !== python.builtins.None; entry = python.get(entry, 'tb_next')) {
      const source = ['tb_frame', 'f_code', 'co_filename'].reduce((at, name) => python.get(at, name), entry);
      const line = python.number(python.get(entry, 'tb_lineno'));
      if (Number.isSafeInteger(line)) trace.push({ path: python.str(source), line });
    }
  });
  return trace;
}

/** Reading an exception runs its own methods, which may raise in turn. */
function unlessRaised<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Raised)) throw error;
    return undefined;
  }
}
