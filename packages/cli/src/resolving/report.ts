import type { StoppedOperation } from '@mergerace/git/repository/stopped-operation';
import { commandOf } from '@mergerace/git/resolve/file-conflicts/choice';
import type { FileConflict } from '@mergerace/git/resolve/file-conflicts/file-conflict';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import type { ObstacleKind } from '@mergerace/git/resolve/text-file';
import { printable, printableLine } from '@mergerace/shared/printable';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';
import { explanationOf, type Operation, percent, summarize } from './wording.ts';

/** A file conflict, as `resolve --json` gives it. */
export function summaryOf({ kind, paths, did, note, choices }: FileConflict) {
  return {
    kind,
    paths,
    did,
    note,
    choices: choices.map((choice) => ({
      name: choice.name,
      label: choice.label,
      byHand: choice.byHand,
      command: commandOf(choice),
    })),
  };
}

/** An entry of `resolve --json`. */
export type FileResult = { path: string; fileConflict?: ReturnType<typeof summaryOf> } & (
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
export function decided(
  path: string,
  strategy: keyof typeof DECIDED_BY,
  content: string,
  reasoning = DECIDED_BY[strategy],
): FileResult {
  return { path, status: 'resolved', strategy, confidence: 1, reasoning, content };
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

/** A conflict of several paths is explained under the last of them. */
function linesBelow(
  file: FileResult,
  { files, operation }: { files: readonly FileResult[]; operation: Operation },
): string[] {
  const { fileConflict } = file;
  if (!fileConflict || files.findLast(({ path }) => fileConflict.paths.includes(path)) !== file) return [];
  const choices = file.status === 'resolved' ? [] : fileConflict.choices;
  return [
    ...explanationOf(fileConflict, operation),
    ...choices.map(
      ({ label, byHand, command }) => `- ${label}: ${byHand ? `${byHand}, then ` : ''}${command}`,
    ),
  ].map((line) => `${' '.repeat(10)}${line}`);
}

export function reportText({ files, operation, dryRun, verify }: Report, conflictsElsewhere: number): string {
  if (!files.length) return `There are no conflicts${conflictsElsewhere ? ' in those paths' : ''}.`;
  const list = files
    .flatMap((file) => [lineFor(file), ...linesBelow(file, { files, operation })])
    .map(printableLine)
    .join('\n');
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
  const hasChoices = files.some(
    ({ status, fileConflict }) => status !== 'resolved' && fileConflict?.choices.length,
  );
  const choosing = hasChoices
    ? '\nTo make a choice, run its commands at the top of the work tree, or mergerace resolve in a terminal.'
    : '';
  return `${list}\n\nResolved and staged ${tally}. Nothing was committed.\n${next}${choosing}`;
}
