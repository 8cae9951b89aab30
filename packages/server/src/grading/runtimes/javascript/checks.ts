import { checkedAs } from '@mergerace/shared/languages/languages';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { type Engine, failed, shorten, startClock } from '../job.ts';
import { filesOf, readsFile, runAll, runsAsNotebook, unloaded } from '../tree.ts';
import { type Context, placeOf, Thrown } from './context.ts';
import { parseData } from './data.ts';
import { Imports } from './imports.ts';
import { type QuickJS, startQuickJS } from './quickjs.ts';

type Scope = ReturnType<Context['load']>;

export async function startJavaScript(): Promise<Engine> {
  const quickjs = await startQuickJS();
  return { verdictOn: (job) => verdictOn(quickjs, job), hasGrown: quickjs.hasGrown };
}

function verdictOn({ code, reader, reset }: QuickJS, job: Job): Verdict {
  const files = filesOf(job);
  const dataOf = (path: string): ReturnType<typeof parseData> => {
    const text = files.get(path) ?? '';
    return runsAsNotebook({ ...job, path })
      ? { data: JSON.parse(text) }
      : parseData(checkedAs(path, job.format).data, text);
  };
  const own = dataOf(job.path);
  if ('fault' in own) return faulted(own.fault);

  reset();
  const isLate = startClock(job);
  for (const context of [code, reader]) context.begin(isLate);
  const imports = new Imports(job);
  const isCode = (path: string): boolean => checkedAs(path, job.format).runtime === 'javascript';
  const load = (path: string): Scope =>
    code.load(path, imports.sourceOf(path), imports.seenFrom(path, false));
  const read = (path: string): Scope => {
    const parsed = path === job.path ? own : dataOf(path);
    if ('fault' in parsed) throw new Thrown(parsed.fault.message, parsed.fault.line, path);
    return reader.copy({ file: { text: files.get(path), data: parsed.data } }, imports.seenFrom(path, true));
  };

  // The load that shows whether a lone file is sound serves the first check too.
  const unused: Scope[] = [];
  try {
    if (isCode(job.path)) {
      if (job.tree) code.compile(imports.sourceOf(job.path));
      else unused.push(load(job.path));
    }
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    return loadFailure(error);
  }
  return runAll(job, (check) => {
    const path = check.file ?? job.path;
    const context = isCode(path) && !readsFile(check) ? code : reader;
    let scope: Scope;
    try {
      scope = context === code ? (unused.pop() ?? load(path)) : read(path);
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      const cause = inPlainWords(error.message) + placeOf(error.path, error.line);
      return unloaded(check, path, shorten(cause));
    }
    return runCheck(context, check, () => imports.toJavaScript(check.run, path), scope);
  });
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

function runCheck(context: Context, check: Check, toSource: () => string, scope: Scope): CheckResult {
  const expected = check.throws ? '' : context.print(check.expect);
  let actual: string;
  let passed: boolean;
  let running = false;
  try {
    const source = toSource();
    running = true;
    actual = context.run(source, scope);
    passed = !check.throws && actual === expected;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    actual = error.message;
    // An error in the check's own syntax is not the one that the check asks for.
    passed = running && check.throws !== undefined && actual.includes(check.throws);
  }
  return passed ? { name: check.name } : failed(check, expected, actual);
}
