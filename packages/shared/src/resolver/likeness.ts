import type { Lines } from '../merge/lines.ts';
import { wordsOf } from './tokens.ts';

export function isBlank(lines: Lines): boolean {
  return lines.every((line) => !line.trim());
}

/** The text without what a formatter changes: whitespace, the kind of quotes, semicolons and commas. */
export function unformatted(text: string | Lines): string {
  return (typeof text === 'string' ? text : text.join('')).replace(/[\s;,]+/g, '').replaceAll("'", '"');
}

/** The lines that hold a letter or a digit, each without its formatting. */
export function statements(lines: Lines): string[] {
  return lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).map(unformatted);
}

/** `all` less `taken`. An item that `taken` holds twice is removed twice. */
export function without(all: readonly string[], taken: readonly string[]): string[] {
  if (!all.length || !taken.length) return [...all];
  const counts = new Map<string, number>();
  for (const item of taken) counts.set(item, (counts.get(item) ?? 0) + 1);
  return all.filter((item) => {
    const count = counts.get(item);
    if (count) counts.set(item, count - 1);
    return !count;
  });
}

/** The share of their items that two lists have in common, from 0 to 1. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  return (2 * (a.length - without(a, b).length)) / (a.length + b.length || 1);
}

/** How many words were taken out or put in. */
export function distance(a: Lines, b: Lines): number {
  const [one, other] = [wordsOf(a), wordsOf(b)];
  return without(one, other).length + without(other, one).length;
}
