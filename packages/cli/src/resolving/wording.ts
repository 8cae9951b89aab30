import type { Outcome, Progress } from '@mergerace/git/resolve/pipeline';
import { printableLine } from '@mergerace/shared/printable';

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
  const figures = `${event.outcome.strategy}, ${percent(event.outcome.confidence)}`;
  return event.type === 'resolved'
    ? `resolved by ${worker} (${figures})`
    : `needs a choice: ${worker} is unsure (${figures})`;
}

/** What `--json` tells of every result, besides its content. */
export function summarize({ confidence, strategy, reasoning, agentFailure }: Outcome) {
  return { confidence, strategy, reasoning, agentFailure };
}
