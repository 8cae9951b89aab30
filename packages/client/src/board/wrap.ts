import { graphemesOf, isWide } from '../code/columns.ts';
import type { Range } from '../code/word-marks.ts';

export const BEYOND_ASCII = /[^ -~]/;
/** Punctuation that may not start a row. */
const CLOSING = /[、。，．：；！？）」』】》”’]/;

/** How far the rows after the first are indented. */
export function hangingIndent(text: string, columns: number): number {
  return Math.min(text.length - text.trimStart().length + 2, Math.floor(columns / 3));
}

/** Cuts a line into rows of at most `columns`, after a space, a bracket or a dot where there is one. */
export function wrap(text: string, columns: number): Range[] {
  // Finding graphemes is far slower than counting, and code seldom needs it.
  const isAscii = !BEYOND_ASCII.test(text);
  if (isAscii && text.length <= columns) return [[0, text.length]];
  const rows: Range[] = [];
  const indent = hangingIndent(text, columns);
  let start = 0;
  let index = 0;
  let used = 0;
  let gap = { at: 0, used: 0 };
  for (const character of isAscii ? text : graphemesOf(text)) {
    const width = !isAscii && isWide(character) ? 2 : 1;
    // Such text has no spaces, and may be cut between any two characters.
    if (width > 1 && !CLOSING.test(character)) gap = { at: index, used };
    if (used + width > columns && index > start) {
      const cut = gap.at > start && gap.used > columns / 2 ? gap : { at: index, used };
      rows.push([start, cut.at]);
      start = cut.at;
      used += indent - cut.used;
    }
    used += width;
    index += character.length;
    if (' (.'.includes(character)) gap = { at: index, used };
  }
  return [...rows, [start, text.length]];
}
