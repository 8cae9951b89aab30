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

function wordsOf(lines: Lines): Word[] {
  return lines.flatMap((text, line) =>
    [...text.matchAll(/[\p{L}\p{M}\p{N}_$]+|\S/gu)].map((match) => ({
      text: match[0],
      line,
      from: match.index,
    })),
  );
}

/** For each of `lines`, the stretches that `base` does not have. */
export function wordMarks(base: Lines, lines: Lines): Range[][] {
  const [baseWords, words] = [wordsOf(base), wordsOf(lines)];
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
