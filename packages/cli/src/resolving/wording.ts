import type { StoppedOperation } from '@mergerace/git/repository/stopped-operation';
import type { FileConflict } from '@mergerace/git/resolve/file-conflicts/file-conflict';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import type { Progress } from '@mergerace/git/resolve/pipeline';
import type { Side } from '@mergerace/shared/merge/merge';
import { printableLine } from '@mergerace/shared/printable';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';

const MAX_REASONS = 4;
const WORKERS = { 'fast-path': 'a fast path', agent: 'the AI' };

export type Operation = StoppedOperation['name'];

/** In a rebase and a stash pop, local is not the user's own work. */
export const ROLES: Record<Operation, Record<Side, string>> = {
  merge: { local: 'your branch', remote: 'the branch being merged' },
  rebase: { local: 'what you rebase onto', remote: 'your commit' },
  'cherry-pick': { local: 'your branch', remote: 'the picked commit' },
  revert: { local: 'your branch', remote: 'the undoing of the commit' },
  stash: { local: 'your branch', remote: 'your stashed changes' },
  unknown: { local: 'ours', remote: 'theirs' },
};

export function explanationOf(
  { did, note }: Pick<FileConflict, 'did' | 'note'>,
  operation: Operation,
): string[] {
  const { local, remote } = ROLES[operation];
  return [`Local (${local}) ${did.local}.`, `Remote (${remote}) ${did.remote}.`, ...(note ? [note] : [])];
}

/** Rounded down, so that a figure under the threshold never reads as reaching it. */
export function percent(confidence: number): string {
  return `${Math.floor(confidence * 100 + 1e-9)}%`;
}

export function progressLine(event: Progress): string {
  return printableLine(`${event.path}: ${describe(event)}`);
}

function describe(event: Progress): string {
  const worker = WORKERS[event.by];
  if (event.type === 'resolving') return event.by === 'agent' ? 'asking the AI' : 'trying the fast paths';
  if (event.type === 'failed') return `no answer from ${worker}. ${event.cause}`;
  if (event.type === 'answered') return 'the AI has answered the failure';
  const figures = `${event.outcome.strategy}, ${percent(event.outcome.confidence)}`;
  if (event.type === 'resolved') return `resolved by ${worker} (${figures})`;
  const { faults } = event.outcome;
  return `needs a choice: ${worker} is unsure (${figures})${faults.length ? `. ${faultsText(faults)}` : ''}`;
}

/** What `--json` tells of every result, besides its content. */
export function summarize({ confidence, strategy, reasoning, agentFailure, faults }: Outcome) {
  return {
    confidence,
    strategy,
    reasoning: faults.length ? `${reasoning} ${faultsText(faults)}` : reasoning,
    agentFailure,
    faults: faults.length ? faults : undefined,
  };
}

export function faultsText(faults: readonly Fault[]): string {
  const reasons = [...new Set(faults.map(({ reason }) => reason))];
  const more = reasons.length - MAX_REASONS;
  return [...reasons.slice(0, MAX_REASONS), ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}
