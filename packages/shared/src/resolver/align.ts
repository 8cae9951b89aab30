import { diff } from '../merge/diff.ts';
import type { Lines } from '../merge/lines.ts';
import { keyOf } from './keys.ts';
import { overlap, unformatted } from './likeness.ts';
import { wordsOf } from './tokens.ts';

/** What became of each line of a text. */
export interface Alignment {
  /** For each old line: the line as it is now, or nothing if it is gone. */
  kept: Lines[];
  /** For each old line, and for the end of the text: the new lines above it. */
  added: string[][];
}

const MIN_LIKENESS = 0.4;
/** Bounds the quadratic search. Past it, a block counts as rewritten. */
const MAX_PAIRS = 2500;

/** Unlike a diff, this tells an edited line from a line deleted and another added. */
export function align(before: Lines, after: Lines): Alignment {
  const partners = new Map<number, number>();
  let [from, afterFrom] = [0, 0];
  const pairUntil = (end: number): void => {
    while (from < end) partners.set(afterFrom++, from++);
  };
  for (const hunk of diff(before.map(unformatted), after.map(unformatted))) {
    pairUntil(hunk.from);
    const pairs = pairEdited(before.slice(from, hunk.to), after.slice(afterFrom, hunk.afterTo));
    for (const [old, now] of pairs) partners.set(afterFrom + now, from + old);
    [from, afterFrom] = [hunk.to, hunk.afterTo];
  }
  pairUntil(before.length);

  const kept: Lines[] = before.map(() => []);
  const added: string[][] = [[], ...before.map(() => [])];
  let next = 0;
  for (const [index, line] of after.entries()) {
    const partner = partners.get(index);
    if (partner === undefined) added[next]?.push(line);
    else [kept[partner], next] = [[line], partner + 1];
  }
  return { kept, added };
}

type Pair = [before: number, after: number];

/** The pairs of lines, in order, that are most alike in sum. */
function pairEdited(before: Lines, after: Lines): Pair[] {
  if (before.length * after.length > MAX_PAIRS) return [];
  const read = (line: string) => ({ key: keyOf(line), words: wordsOf([line]) });
  const candidates = after.map(read);
  const none = { score: 0, pairs: [] as Pair[] };

  let row = after.map(() => none);
  for (const [i, old] of before.map(read).entries()) {
    const above = row;
    let best = none;
    row = candidates.map((now, j) => {
      const likeness = overlap(old.words, now.words) + keyBonus(old.key, now.key);
      const [skipped, start] = [above[j] ?? none, above[j - 1] ?? none];
      if (skipped.score > best.score) best = skipped;
      if (likeness >= MIN_LIKENESS && start.score + likeness > best.score) {
        best = { score: start.score + likeness, pairs: [...start.pairs, [i, j]] };
      }
      return best;
    });
  }
  return row.at(-1)?.pairs ?? [];
}

/** An entry keeps its name when its value changes. */
function keyBonus(one: string | undefined, other: string | undefined): number {
  if (!one || !other) return 0;
  return one === other ? 0.5 : -0.3;
}
