import type { Draft, Findings, Place, Problem } from '@mergerace/shared/authoring/draft';

/** What each part of the editor is given. */
export interface Form {
  draft: Draft;
  /** `change` is given a copy of the draft to alter. */
  edit(change: (draft: Draft) => void): void;
  run(): void;
  /** Those of the last run, as long as nothing that was run has changed. */
  findings: Findings | undefined;
  problems: Problem[];
  warnings: Problem[];
}

/** What the server last said, and of which draft. */
export interface Run {
  draft: Draft;
  findings: Findings;
  /** Until the teacher saves, the words that they have yet to write are no problem. */
  wasSave: boolean;
}

const PLACES =
  /^(title|concepts|path|base|conflict|(local|remote)\.(branch|message|text)|modules(\.\d+\.name)?|checks(\.\d+(\.(name|run|value))?)?|answers(\.\d+(\.(why|hint|replaces|proposal|(solutions|mistakes)\.\d+))?)?)/;
const WORDS = /(title|concepts|branch|message|checks\.\d+\.name|why|hint)$/;

/** The nearest place that the form has for a problem. It is empty for one of the whole puzzle. */
export function homeOf({ at }: Problem): string {
  return PLACES.exec(at.join('.'))?.[0] ?? '';
}

/** All of a draft that verdicts depend on. */
function codeOf({ path, base, local, remote, modules, checks, answers }: Draft): string {
  return JSON.stringify([
    [path, base, local.text, remote.text, modules],
    checks.map((check) => ({ ...check, name: '' })),
    answers
      .map(({ solutions, mistakes, replaces }) => [solutions, mistakes, replaces])
      .filter((parts) => parts.some(({ length }) => length)),
  ]);
}

function valueAt(draft: Draft, at: Place): string {
  return JSON.stringify(
    at.reduce<unknown>((value, key) => (value as Record<string, unknown>)?.[key], draft) ?? '',
  );
}

/** What still holds of a run. A problem of one field goes once that field changes, and any other once the code does. */
export function standing(
  run: Run | undefined,
  draft: Draft,
): Pick<Form, 'findings' | 'problems' | 'warnings'> {
  if (!run) return { findings: undefined, problems: [], warnings: [] };
  const findings = codeOf(run.draft) === codeOf(draft) ? run.findings : undefined;
  const problems = run.findings.problems.filter((problem) => {
    const { code, at } = problem;
    const isWords = WORDS.test(homeOf(problem));
    if (code === 'missing' && isWords && !run.wasSave) return false;
    const isOfField = isWords || code === 'missing' || code === 'bad-value';
    return isOfField ? valueAt(run.draft, at) === valueAt(draft, at) : findings !== undefined;
  });
  return { findings, problems, warnings: findings?.warnings ?? [] };
}
