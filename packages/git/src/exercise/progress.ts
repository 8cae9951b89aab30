import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { languageOf } from '@mergerace/shared/languages/languages';
import { type Lines, sameLines, toLines } from '@mergerace/shared/merge/lines';
import { otherSide } from '@mergerace/shared/merge/merge';
import type { Operation } from '@mergerace/shared/puzzle/operation';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { faulted, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { chunksIn } from '@mergerace/shared/puzzle/view';
import { git, withoutGitVariables } from '../repository/run.ts';
import { newSyntaxError } from '../syntax/syntax.ts';
import type { Exercise } from './exercise.ts';
import { ownBranch, ownSide } from './layout.ts';
import { indentationError } from './python-indentation.ts';

const MAX_BYTES = 1_000_000;
/** The copies that `git mergetool` and `patch` leave beside a file. */
export const BACKUP = /\.(orig|rej)$|_(BACKUP|BASE|LOCAL|REMOTE)_\d+(\.[^/]*)?$/;
/** What git keeps in `.git` during each operation. A rebase is first, as it may keep the others' files too. */
const STATE_FILES: [string, Operation][] = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
];

/** The steps that lead back to the task's conflict. Until then, the file's text does not matter. */
const WAY_BACK = ['restore', 'abort', 'switch', 'rewind', 'restart'] as const;

/** What git still needs from the learner. */
export type Step = (typeof WAY_BACK)[number] | 'untrack' | 'stage' | 'finish' | 'skip' | 'commit';

/** How far a learner has come. With no step left, `text` is also what git has recorded. */
export interface Progress {
  /** The file and the verdict on it. Both are absent when the file is missing. */
  text?: string;
  report?: Verdict;
  /** The checks can read the file, but the parser of its language cannot. */
  isMalformed?: boolean;
  steps: Step[];
  /** The backup files that git tracks. */
  backups?: string[];
  underWay?: Operation;
}

export function isOffTask(steps: readonly Step[]): boolean {
  return WAY_BACK.some((step) => steps.includes(step));
}

export function operationIn(folder: string): Operation | undefined {
  return STATE_FILES.find(([name]) => existsSync(join(folder, '.git', name)))?.[1];
}

/** Grades the file in the work tree, and finds what is left of the operation. It changes nothing. */
export async function progressIn(
  exercise: Exercise,
  judge: (text: string) => Promise<Verdict>,
): Promise<Progress> {
  const { folder, view } = exercise;
  const text = readWorkingFile(join(folder, view.path));
  if (text === undefined) return { steps: ['restore'] };
  const judged = await judge(text);
  const error = judged.fault ? undefined : await syntaxError(exercise, text);
  const report = error ? faulted({ kind: 'syntax', message: `The file does not parse: ${error}` }) : judged;

  const underWay = operationIn(folder);
  const steps = await stepsLeft(exercise, text, report.passed, underWay);
  const progress = { text, report, isMalformed: Boolean(error), steps, underWay };
  if (isOffTask(steps)) return progress;

  const backups = await backupsIn(exercise, 'ls-files', '-z');
  if (backups.length) steps.unshift('untrack');
  const willCommit = underWay || steps.includes('commit');
  if (!willCommit && (await backupsIn(exercise, 'ls-tree', '-rz', '--name-only', 'HEAD')).length)
    steps.push('commit');
  return { ...progress, backups };
}

function readWorkingFile(path: string): string | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return undefined;
  if (found.size > MAX_BYTES) throw new InputError(`${path} is over the limit of 1 MB.`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return bytes.toString();
}

/** The parser's complaint, unless it has one about the puzzle's own answer too. */
async function syntaxError({ puzzle, view }: Exercise, text: string): Promise<string | undefined> {
  const isPython = languageOf(view.path).parser === 'python';
  const errorIn = async (lines: Lines) =>
    (isPython ? indentationError(lines) : undefined) ?? newSyntaxError(view.path, view.regions, lines);
  const error = await errorIn(toLines(text.replace(/^\uFEFF/, '')));
  // A task that was fetched from a server has no answer.
  if (!error || puzzle.key.answers.length < chunksIn(view).length) return error;
  return (await errorIn(modelFile(puzzle))) ? undefined : error;
}

/** Git's output, or nothing if it fails. The folder may be a learner's, so no command here runs a program that it names. */
export async function ask(folder: string, ...args: string[]): Promise<string | undefined> {
  const options = { env: withoutGitVariables(), allow: [1, 128] };
  const { status, text } = await git(folder, ['-c', 'core.fsmonitor=false', ...args], options);
  return status ? undefined : text;
}

async function backupsIn({ folder, view }: Exercise, ...listing: string[]): Promise<string[]> {
  const paths = (await ask(folder, ...listing))?.split('\0') ?? [];
  return paths.filter((path) => BACKUP.test(path) && path !== view.path);
}

const unless = (done: boolean, step: Step): Step[] => (done ? [] : [step]);

async function stepsLeft(
  exercise: Exercise,
  text: string,
  passed: boolean,
  underWay: Operation | undefined,
): Promise<Step[]> {
  const { folder, view, commits } = exercise;
  if (underWay && underWay !== view.operation) return ['abort'];
  // An unmerged file has nothing at stage 0.
  const [staged, committed] = await Promise.all(
    [':0', 'HEAD'].map((tree) => ask(folder, 'cat-file', 'blob', `${tree}:${view.path}`)),
  );
  const staging = unless(isSame(staged, text), 'stage');
  // Git refuses to continue a cherry-pick that has come to change nothing.
  if (underWay)
    return [...staging, underWay === 'cherry-pick' && passed && committed === text ? 'skip' : 'finish'];

  const isCommitted = isSame(committed, text);
  const isClean = isCommitted && isSame(staged, text);
  if (view.operation === 'stash-pop') {
    const isAtStart = isClean && (await ask(folder, 'rev-parse', 'HEAD'))?.trim() === commits.local;
    const isKept = (await ask(folder, 'rev-list', '--walk-reflogs', 'refs/stash', '--'))?.includes(
      commits.remote,
    );
    if (isKept && isAtStart && !passed) return ['restart'];
    // Popped work need not be staged or committed: `git reset` ends the conflict too.
    return [
      ...unless(isSame(staged, text) || isSame(staged, committed), 'stage'),
      ...unless(!isKept, 'finish'),
    ];
  }
  return stepsAtRest(exercise, { staging, isCommitted, isClean, passed });
}

interface Files {
  staging: Step[];
  isCommitted: boolean;
  /** The work tree, the index and HEAD agree. */
  isClean: boolean;
  passed: boolean;
}

/** What is left while no operation is under way: it has finished, or was aborted, or was got round. */
export async function stepsAtRest(
  { folder, view, commits }: Exercise,
  { staging, isCommitted, isClean, passed }: Files,
): Promise<Step[]> {
  const { text: log } = await git(folder, ['rev-list', 'HEAD', '--'], { env: withoutGitVariables() });
  const history = log.trim().split('\n');
  const own = ownSide(view);
  const isAtStart = history[0] === commits[own] && isClean;
  if ((await ask(folder, 'symbolic-ref', 'HEAD'))?.trim() !== `refs/heads/${ownBranch(view)}`)
    return ['switch'];
  const isApplied = {
    merge: history.includes(commits.remote),
    rebase: !history.includes(commits.stops?.[0] ?? commits.remote),
    'stash-pop': false,
    // A cherry-pick leaves no trace but its change, and the right resolution may change nothing.
    'cherry-pick': history[0] !== commits.local || passed,
  }[view.operation];
  if (isApplied && history.includes(commits.local)) return [...staging, ...unless(isCommitted, 'commit')];

  // The task's command gives the task's conflict only from where the two branches began.
  const other = otherSide(own);
  const otherTip = await ask(folder, 'rev-parse', '--verify', `refs/heads/${view[other].branch}`);
  return [...unless(isAtStart && otherTip?.trim() === commits[other], 'rewind'), 'restart'];
}

/** Ignores line ends, which the learner's settings may have git convert. */
function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && sameLines(toLines(a), toLines(b));
}
