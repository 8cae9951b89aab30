import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';

export type Range = [from: number, to: number];

/** A longer stretch has been rewritten and not edited, and comparing its words would hold up a frame. */
const MAX_WORDS = 600;

interface Word {
  text: string;
  line: number;
  from: number;
}

const WORDS = /[\p{L}\p{M}\p{N}_$]+|\S/gu;
const WORDS_AND_GAPS = new RegExp(`${WORDS.source}|\\s+`, 'gu');

function wordsOf(lines: Lines, pattern: RegExp): Word[] {
  return lines.flatMap((text, line) =>
    [...text.matchAll(pattern)].map((match) => ({
      text: match[0],
      line,
      from: match.index,
    })),
  );
}

/** For each of `lines`, the stretches that `base` does not have. Whitespace is marked if nothing else is new. */
export function wordMarks(base: Lines, lines: Lines): Range[][] {
  const marks = marksBy(WORDS, base, lines);
  return marks.some(({ length }) => length) ? marks : marksBy(WORDS_AND_GAPS, base, lines);
}

function marksBy(pattern: RegExp, base: Lines, lines: Lines): Range[][] {
  const [baseWords, words] = [wordsOf(base, pattern), wordsOf(lines, pattern)];
  const texts = (list: Word[]): string[] => list.map(({ text }) => text);
  const marks: Range[][] = lines.map(() => []);
  if (Math.min(baseWords.length, words.length) > MAX_WORDS) return marks;
  for (const { afterFrom, afterTo } of diff(texts(baseWords), texts(words))) {
    for (const { text, line, from } of words.slice(afterFrom, afterTo)) {
      const last = marks[line]?.at(-1);
      if (last && !lines[line]?.slice(last[1], from).trim()) last[1] = from + text.length;
      else marks[line]?.push([from, from + text.length]);
    }
  }
  return marks;
}
