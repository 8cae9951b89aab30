// A job on a whole merged tree: which file each check runs in, and which runtime runs it.

import type { RuntimeName } from '@mergerace/shared/languages/language';
import { checkedAs } from '@mergerace/shared/languages/languages';
import { isNotebook, toCellLines } from '@mergerace/shared/merge/notebook';
import type { Job } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { type CheckResult, faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';

type File = Pick<Job, 'path' | 'format'>;

/** Every file of the job, by path. */
export function filesOf({ tree = {}, path, text }: Job): Map<string, string> {
  const files = new Map(Object.entries(tree));
  return path ? files.set(path, text) : files;
}

/** Such a check runs where the file's code does not, so that the code can never read its own text. */
export function readsFile({ run }: Check): boolean {
  return /\bfile\.(text|data)\b/.test(run);
}

/** To a pack of format 1, a notebook is only text. */
export function runsAsNotebook({ path, format = 1 }: File): boolean {
  return format > 1 && isNotebook(path);
}

/** A file that no runtime loads is checked by JavaScript that reads its text. */
export function runtimeOf(file: File, check?: Check): RuntimeName {
  const path = check?.file ?? file.path;
  if (check && runsAsNotebook({ ...file, path }) && !readsFile(check)) return 'python';
  return checkedAs(path, file.format).runtime ?? 'javascript';
}

/** The result of a check whose file is missing or broken. It fails even if it asks for an error. */
export function unloaded({ name }: Check, path: string, actual: string): CheckResult {
  return { name, failure: { expected: `a working ${path}`, actual } };
}

/** Gives each runtime its share of the checks, and joins their verdicts. */
export async function runByRuntime(
  whole: Job,
  run: (name: RuntimeName, job: Job) => Promise<Verdict>,
): Promise<Verdict> {
  if (!whole.tree && !runsAsNotebook(whole)) return run(runtimeOf(whole), whole);

  const job = { tree: {}, ...whole };
  const files = filesOf(job);
  const obstacleTo = (path: string): string | undefined => {
    const text = files.get(path);
    if (text === undefined) return `There is no file ${path}.`;
    const isBroken = runsAsNotebook({ ...job, path }) && !toCellLines(text);
    return isBroken ? `${path} is not a valid notebook.` : undefined;
  };
  const message = job.path && obstacleTo(job.path);
  if (message) return faulted({ kind: 'syntax', message });

  const results = new Map<Check, CheckResult | undefined>();
  const shares = new Map<RuntimeName, Check[]>();
  // The player's own file is parsed first, even if no check needs it.
  const { runtime, data } = checkedAs(job.path, job.format);
  if (runtime || data) shares.set(runtimeOf(job), []);
  for (const check of job.checks) {
    const path = check.file ?? job.path;
    const obstacle = obstacleTo(path);
    const name = runtimeOf(job, check);
    if (obstacle) results.set(check, unloaded(check, path, obstacle));
    else shares.set(name, [...(shares.get(name) ?? []), check]);
  }
  for (const [name, checks] of shares) {
    const verdict = await run(name, { ...job, checks });
    if (verdict.fault) return verdict;
    for (const [index, check] of checks.entries()) results.set(check, verdict.checks[index]);
  }
  return runAll(job, (check) => results.get(check) as CheckResult);
}

export function runAll(job: Job, runOne: (check: Check) => CheckResult): Verdict {
  const checks: CheckResult[] = [];
  for (const check of job.checks) {
    const result = runOne(check);
    checks.push(result);
    if (result.failure && job.stopAtFailure) break;
  }
  return { passed: checks.every(({ failure }) => !failure), checks };
}
