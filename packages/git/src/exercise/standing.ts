import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { sameLines, toLines } from '@mergerace/shared/merge/lines';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import { judgeFile } from '@mergerace/shared/puzzle/judge';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { git, withoutGitVariables } from '../repository/run.ts';
import type { Exercise } from './exercise.ts';
import { ownBranch } from './layout.ts';

const MAX_BYTES = 1_000_000;

/** What git still needs from the learner. */
export type Step = 'restore' | 'switch' | 'restart' | 'stage' | 'finish' | 'skip' | 'commit';

/** Where a learner stands. With no step left, `text` is also what git has recorded. */
export interface Standing {
  /** Both are absent when the file is missing. */
  text?: string;
  report?: Verdict;
  steps: Step[];
}

/** Grades the file in the work tree, and finds what is left of the operation. It changes nothing. */
export async function standingIn(exercise: Exercise, runChecks: RunChecks): Promise<Standing> {
  const text = readWorkingFile(exercise);
  if (text === undefined) return { steps: ['restore'] };
  const report = await judgeFile(exercise.puzzle, text, runChecks);
  return { text, report, steps: await stepsLeft(exercise, text, report.passed) };
}

function readWorkingFile({ folder, puzzle }: Exercise): string | undefined {
  const path = join(folder, firstFile(puzzle).path);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return undefined;
  if (found.size > MAX_BYTES) throw new InputError(`${path} is over the limit of 1 MB.`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return bytes.toString();
}

async function stepsLeft(exercise: Exercise, text: string, passed: boolean): Promise<Step[]> {
  const { folder, puzzle, commits } = exercise;
  // None of these commands runs a filter, a hook or a monitor that a handed-in folder might name.
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const answer = await git(folder, ['-c', 'core.fsmonitor=false', ...args], {
      env: withoutGitVariables(),
      allow: [1, 128],
    });
    return answer.status ? undefined : answer.text;
  };
  const { text: log } = await git(folder, ['rev-list', 'HEAD', '--'], { env: withoutGitVariables() });
  const history = log.trim().split('\n');
  // An unmerged file has nothing at stage 0.
  const [staged, committed] = await Promise.all(
    [':0', 'HEAD'].map((tree) => ask('cat-file', 'blob', `${tree}:${firstFile(puzzle).path}`)),
  );
  const unless = (done: boolean, step: Step): Step[] => (done ? [] : [step]);

  if (puzzle.operation === 'stash-pop') {
    const isKept = (await ask('rev-list', '--walk-reflogs', 'refs/stash', '--'))?.includes(commits.remote);
    // Popped work need not be staged or committed: `git reset` ends the conflict too.
    const isResolved = isSame(staged, text) || isSame(staged, committed);
    if (isKept && isResolved && !passed && isSame(committed, text) && history[0] === commits.local)
      return ['restart'];
    return [...unless(isResolved, 'stage'), ...unless(!isKept, 'finish')];
  }

  const staging = unless(isSame(staged, text), 'stage');
  const underWay = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'rebase-merge', 'rebase-apply'];
  if (underWay.some((name) => existsSync(join(folder, '.git', name)))) {
    // Git refuses to continue a cherry-pick that has come to change nothing.
    return [
      ...staging,
      puzzle.operation === 'cherry-pick' && passed && committed === text ? 'skip' : 'finish',
    ];
  }

  if ((await ask('symbolic-ref', 'HEAD'))?.trim() !== `refs/heads/${ownBranch(puzzle)}`) return ['switch'];
  const isApplied = {
    merge: history.includes(commits.remote),
    rebase: !history.includes(commits.remote),
    // It leaves no trace but its change, and the right one may be none.
    'cherry-pick': history[0] !== commits.local || passed,
  }[puzzle.operation];
  if (!isApplied || !history.includes(commits.local)) return ['restart'];
  return [...staging, ...unless(isSame(committed, text), 'commit')];
}

/** The learner's settings may have git change line ends on the way in. */
function isSame(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && sameLines(toLines(a), toLines(b));
}
