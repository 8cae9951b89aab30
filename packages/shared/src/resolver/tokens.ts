import type { Lines } from '../merge/lines.ts';

/** Words, runs of spaces and single signs. Joined, they give the lines back, each with its line end. */
export function toTokens(lines: Lines): string[] {
  return lines.flatMap((line) => [...(line.match(/[\p{L}\p{N}_$]+|\s+|./gsu) ?? []), '\n']);
}

export function fromTokens(tokens: readonly string[]): Lines {
  return tokens.length ? tokens.join('').replace(/\n$/, '').split('\n') : [];
}

/** The text without any of its whitespace. */
export function squeeze(lines: Lines): string {
  return lines.join('').replace(/\s+/g, '');
}
