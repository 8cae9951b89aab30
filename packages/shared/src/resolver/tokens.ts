import type { Lines } from '../merge/lines.ts';

// A version or a decimal is one token, so that no merge makes a number that neither side wrote.
const TOKEN = /\d+(?:\.\w+)+(?:-[\w.]+)?|[\p{L}\p{N}_$]+|\s+|[-+*/<>=!&|?]+|./gsu;

/** Words, runs of spaces and signs. Joined, they give the lines back, each with its line end. */
export function toTokens(lines: Lines): string[] {
  return lines.flatMap((line) => [...(line.match(TOKEN) ?? []), '\n']);
}

export function fromTokens(tokens: readonly string[]): Lines {
  return tokens.length ? tokens.join('').replace(/\n$/, '').split('\n') : [];
}

export function wordsOf(lines: Lines): string[] {
  return lines.join('\n').match(/[\p{L}\p{N}_$]+/gu) ?? [];
}
