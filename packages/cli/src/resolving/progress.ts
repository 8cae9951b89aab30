import type { Progress } from '@mergerace/git/resolve/pipeline';
import { printableLine } from '@mergerace/shared/printable';
import { progressLine } from './wording.ts';

/** A run shorter than this needs no progress, unless it calls the agent. */
const QUIET_MS = 2000;
const REMINDER_MS = 15_000;

export function tell(news: string): void {
  console.error(printableLine(news));
}

/** Plain lines on standard error, which suit a terminal and a log alike. */
export function showProgress(total: number): (event: Progress) => void {
  const start = performance.now();
  const waiting = new Set<string>();
  let begun = 0;
  setInterval(() => {
    const seconds = Math.round((performance.now() - start) / 1000);
    if (waiting.size)
      console.error(printableLine(`Waiting for the AI after ${seconds} s: ${[...waiting].join(', ')}`));
  }, REMINDER_MS).unref();

  return (event) => {
    if (event.by === 'agent') {
      if (event.type === 'resolving') waiting.add(event.path);
      else waiting.delete(event.path);
      console.error(progressLine(event));
    } else if (event.type === 'resolving') {
      begun++;
      if (performance.now() - start > QUIET_MS) console.error(`[${begun}/${total}] ${progressLine(event)}`);
    }
  };
}
