import { stripVTControlCharacters } from 'node:util';
import { printable } from '@mergerace/shared/printable';

const MAX_LENGTH = 400;

/** An agent's words as one short line that is safe to show. */
export function excerpt(text: string, keep: 'start' | 'end' = 'start'): string {
  const line = printable(stripVTControlCharacters(text).replace(/\s+/g, ' ').trim());
  if (line.length <= MAX_LENGTH) return line.toWellFormed();
  return (keep === 'start' ? `${line.slice(0, MAX_LENGTH)}…` : `…${line.slice(-MAX_LENGTH)}`).toWellFormed();
}
