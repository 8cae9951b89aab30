import type { StoppedOperation } from '@mergerace/git/repository/stopped-operation';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import type { ObstacleKind } from '@mergerace/git/resolve/text-file';
import { printable, printableLine } from '@mergerace/shared/printable';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';
import { percent, summarize } from './wording.ts';

/** An entry of `resolve --json`. */
export type FileResult = { path: string } & (
  | {
      status: 'resolved' | 'needs-choice';
      confidence: number;
      strategy: string;
      reasoning: string;
      content: string;
      agentFailure?: string;
      faults?: Fault[];
      /** Of a file that needs a choice: how many chunks it had, and how many of them are settled. */
      chunks?: number;
      settled?: number;
    }
  | { status: 'left'; kind: ObstacleKind; cause: string }
  | { status: 'failed'; cause: string }
);

export interface Report {
  operation: StoppedOperation['name'];
  dryRun: boolean;
  files: readonly FileResult[];
  verify?: { command: string; passed: boolean; runs: number; cause?: string; output?: string };
}

export function resultOf(path: string, outcome: Outcome): FileResult {
  const { resolved, content, suggestions, unsure } = outcome;
  const result = { path, ...summarize(outcome), content };
  if (resolved) return { ...result, status: 'resolved' };
  return {
    ...result,
    status: 'needs-choice',
    chunks: suggestions.length,
    settled: suggestions.length - unsure.size,
  };
}

const DECIDED_BY = {
  user: 'You chose.',
  'earlier-run': 'An earlier run wrote it, and was stopped before it could stage it.',
};

/** The result for content that no strategy or agent suggested in this run. */
export function decided(path: string, strategy: keyof typeof DECIDED_BY, content: string): FileResult {
  return { path, status: 'resolved', strategy, confidence: 1, reasoning: DECIDED_BY[strategy], content };
}

const NEXT_STEP: Record<StoppedOperation['name'], string> = {
  merge: 'git merge --continue',
  rebase: 'git rebase --continue',
  'cherry-pick': 'git cherry-pick --continue',
  revert: 'git revert --continue',
  stash: 'git stash drop, if the stash is of no more use',
  unknown: 'git status, to see what is next',
};

function lineFor(file: FileResult): string {
  const start = `${(file.status === 'needs-choice' ? 'unsure' : file.status).padEnd(8)}  ${file.path}`;
  if ('cause' in file) return `${start}: ${file.cause}`;
  const figures = file.strategy in DECIDED_BY ? '' : ` (${file.strategy}, ${percent(file.confidence)})`;
  const settled = file.settled ? ` Settled ${file.settled} of its ${file.chunks} chunks.` : '';
  return `${start}${figures}: ${file.reasoning}${settled}`;
}

export function reportText({ files, operation, dryRun, verify }: Report, conflictsElsewhere: number): string {
  if (!files.length) return `There are no conflicts${conflictsElsewhere ? ' in those paths' : ''}.`;
  const list = files.map((file) => printableLine(lineFor(file))).join('\n');
  const done = files.filter(({ status }) => status === 'resolved').length;
  const tally = `${done} of ${files.length} file${files.length === 1 ? '' : 's'}`;
  if (dryRun) return `${list}\n\nWould resolve ${tally}. Nothing was changed.`;
  const runs = `${verify?.runs} run${verify?.runs === 1 ? '' : 's'}`;
  if (verify && !verify.passed) {
    const output = verify.output ? `\nIts first run ended with:\n${verify.output}` : '';
    return printable(
      `${list}\n\nYour command did not pass in ${runs}, so nothing was resolved. ${verify.cause}${output}`,
    );
  }
  const review = verify
    ? `Your command passed, after ${runs}. Review with git diff --cached`
    : 'Review with git diff --cached and run your tests';
  const state = files.some((file) => 'settled' in file && file.settled)
    ? 'still have markers'
    : 'are as they were';
  const next =
    done === files.length && !conflictsElsewhere
      ? `${review}. Then: ${NEXT_STEP[operation]}`
      : `The other conflicted files ${state}: resolve each, and git add it.`;
  return `${list}\n\nResolved and staged ${tally}. Nothing was committed.\n${next}`;
}
