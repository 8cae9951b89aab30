import { checkedAs } from '@mergerace/shared/languages/languages';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { type Engine, failed, readsFile, runAll, startClock } from '../job.ts';
import { type Context, Thrown } from './context.ts';
import { parseData } from './data.ts';
import { type QuickJS, startQuickJS } from './quickjs.ts';
import { stripTypes } from './typescript.ts';

type Scope = ReturnType<Context['load']>;

export async function startJavaScript(): Promise<Engine> {
  const quickjs = await startQuickJS();
  return { verdictOn: (job) => verdictOn(quickjs, job), hasGrown: quickjs.hasGrown };
}

function verdictOn({ code, reader, reset }: QuickJS, job: Job): Verdict {
  const language = checkedAs(job.path, job.format);
  const parsed = parseData(language.data, job.text);
  if ('fault' in parsed) return faulted(parsed.fault);

  reset();
  const isLate = startClock(job);
  const isCode = language.runtime === 'javascript';
  const toJavaScript =
    isCode && language.name === 'typescript' ? stripTypes : (source: string): string => source;

  let text = '';
  // The load that shows whether the file is sound serves the first check too.
  const unused: Scope[] = [];
  try {
    const modules = Object.entries(job.modules).map(([name, source]) => [name, toJavaScript(source)]);
    for (const context of [code, reader]) context.begin(Object.fromEntries(modules), isLate);
    text = toJavaScript(job.text);
    if (isCode) unused.push(code.load(text));
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    return loadFailure(error);
  }
  return runAll(job, (check) =>
    isCode && !readsFile(check)
      ? runCheck(code, check, toJavaScript, () => unused.pop() ?? code.load(text))
      : runCheck(reader, check, toJavaScript, () =>
          reader.copy({ file: { text: job.text, data: parsed.data } }),
        ),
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

function runCheck(
  context: Context,
  check: Check,
  toJavaScript: (source: string) => string,
  scope: () => Scope,
): CheckResult {
  const expected = check.throws ? '' : context.print(check.expect);
  let actual: string;
  let passed: boolean;
  let running = false;
  try {
    const [variables, source] = [scope(), toJavaScript(check.run)];
    running = true;
    actual = context.run(source, variables);
    passed = !check.throws && actual === expected;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    actual = error.message;
    // An error from loading the file is not the one that the check asks for.
    passed = running && check.throws !== undefined && actual.includes(check.throws);
  }
  return passed ? { name: check.name } : failed(check, expected, actual);
}
