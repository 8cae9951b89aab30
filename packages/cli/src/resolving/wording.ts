import type { Outcome } from '@mergerace/git/resolve/outcome';
import type { Progress } from '@mergerace/git/resolve/pipeline';
import { printableLine } from '@mergerace/shared/printable';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';

const MAX_REASONS = 4;
const WORKERS = { 'fast-path': 'a fast path', agent: 'the AI' };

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
