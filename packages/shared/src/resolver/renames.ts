import { diff } from '../merge/diff.ts';
import { sameLines } from '../merge/lines.ts';
import type { Side } from '../merge/merge.ts';
import { isName, namesIn, type Token } from './lexing.ts';
import type { Part, Version } from './part.ts';
import { wordsOf } from './tokens.ts';

export interface Rename {
  to: string;
  /** Whether the side changed the name where it is bound. If not, it may just have begun to use another thing. */
  atDeclaration: boolean;
}

/** Bounds the quadratic diff. */
const MAX_WORDS = 300;

/** A rename is a name gone from all the parts, and one new name in its place at least twice. */
export function findRenames(
  parts: readonly Part[],
  side: Side,
  tokens: (part: Part, version: Version) => Token[][],
): Map<string, Rename> {
  const { edited = [], untouched = [] } = Object.groupBy(parts, (part) =>
    sameLines(part.base, part[side]) ? 'untouched' : 'edited',
  );
  const changes = edited
    .filter((part) => [part.base, part[side]].every(({ length }) => length && length <= MAX_WORDS))
    .map((part) => ({ before: tokens(part, 'base'), after: tokens(part, side) }));
  const inAll = (version: Version) => namesIn(edited.flatMap((part) => tokens(part, version)));
  const swaps = changes.flatMap(({ before, after }) => findSwaps(before, after));
  const renames = [...Map.groupBy(swaps, ([old]) => old.text)].flatMap(([old, group]) => {
    const to = group[0]?.[1].text ?? '';
    if (group.length < 2 || group.some(([, now]) => now.text !== to)) return [];
    return [[old, { to, atDeclaration: group.some(([{ role }]) => role !== 'name') }] as const];
  });
  // Reading the rest of the file is the costly step, and is seldom needed.
  if (!renames.length) return new Map();
  const [before, after] = [inAll('base'), inAll(side)];
  const candidates = renames.filter(([old, { to }]) => !after.has(old) && !before.has(to));
  const wanted = new Set(candidates.flatMap(([old, { to }]) => [old, to]));
  const elsewhere = namesIn(
    untouched.flatMap((part) =>
      wordsOf(part.base).some((word) => wanted.has(word)) ? tokens(part, 'base') : [],
    ),
  );
  return new Map(candidates.filter(([old, { to }]) => !elsewhere.has(old) && !elsewhere.has(to)));
}

/** The places where one name stands for another. */
function findSwaps(before: Token[][], after: Token[][]): [Token, Token][] {
  const words = (lines: Token[][]) => lines.flat().filter((token) => isName(token) || token.role === 'word');
  const [old, now] = [words(before), words(after)];
  if (old.length > MAX_WORDS || now.length > MAX_WORDS) return [];
  const texts = (tokens: Token[]) => tokens.map(({ text }) => text);
  return diff(texts(old), texts(now))
    .filter(({ from, to, afterFrom, afterTo }) => to - from === 1 && afterTo - afterFrom === 1)
    .map(({ from, afterFrom }) => [old[from], now[afterFrom]] as [Token, Token])
    .filter((pair) => pair.every(isName));
}
