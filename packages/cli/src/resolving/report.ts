import type { StoppedOperation } from '@mergerace/git/repository/stopped-operation';
import type { ObstacleKind } from '@mergerace/git/resolve/text-file';
import { printableLine } from '@mergerace/shared/printable';
import { percent } from './wording.ts';

/** An entry of `resolve --json`. */
export type FileResult = { path: string } & (
  | {
      status: 'resolved' | 'needs-choice';
      confidence: number;
      strategy: string;
      reasoning: string;
      content: string;
      agentFailure?: string;
    }
  | { status: 'left'; kind: ObstacleKind; cause: string }
  | { status: 'failed'; cause: string }
);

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
  return `${start}${figures}: ${file.reasoning}`;
}

export function reportText(
  files: readonly FileResult[],
  operation: StoppedOperation['name'],
  dryRun: boolean,
  conflictsElsewhere: number,
): string {
  if (!files.length) return `There are no conflicts${conflictsElsewhere ? ' in those paths' : ''}.`;
  const list = files.map((file) => printableLine(lineFor(file))).join('\n');
  const done = files.filter(({ status }) => status === 'resolved').length;
  const tally = `${done} of ${files.length} file${files.length === 1 ? '' : 's'}`;
  if (dryRun) return `${list}\n\nWould resolve ${tally}. Nothing was changed.`;
  const next =
    done === files.length && !conflictsElsewhere
      ? `Review with git diff --cached and run your tests. Then: ${NEXT_STEP[operation]}`
      : 'The other conflicted files are as they were: resolve each, and git add it.';
  return `${list}\n\nResolved and staged ${tally}. Nothing was committed.\n${next}`;
}
