import type { Lines } from './lines.ts';
import { shortestEdit } from './myers.ts';

/** `before[from, to)` became `after[afterFrom, afterTo)`. */
export interface Hunk {
  from: number;
  to: number;
  afterFrom: number;
  afterTo: number;
}

/** How far around a frequent line git looks for new ones, and how many of those it takes to outweigh one. */
const NEIGHBOURHOOD = 100;
const NEW_PER_FREQUENT = 3;

/** How the changed lines are found. Two ways that both find the fewest can still cut a merge into other chunks. */
export interface Search {
  /** The indices in `[from, to)` that may be unchanged. */
  worthSearching(lines: Lines, from: number, to: number, other: Lines): number[];
  shortestEdit(a: Lines, b: Lines): [removed: boolean[], added: boolean[]];
}

const AS_GIT: Search = { worthSearching, shortestEdit };

/** The differences between two texts, placed where git places them. */
export function diff(before: Lines, after: Lines, search = AS_GIT): Hunk[] {
  const [removed, added] = markChanges(before, after, search);
  slideDown(before, removed, added);
  slideDown(after, added, removed);

  const hunks: Hunk[] = [];
  for (let i = 0, j = 0; i < before.length || j < after.length; i++, j++) {
    const [from, afterFrom] = [i, j];
    while (removed[i]) i++;
    while (added[j]) j++;
    if (i > from || j > afterFrom) hunks.push({ from, to: i, afterFrom, afterTo: j });
  }
  return hunks;
}

function markChanges(before: Lines, after: Lines, search: Search): [removed: boolean[], added: boolean[]] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const narrow = (lines: Lines, other: Lines) => {
    const searched = search.worthSearching(lines, head, lines.length - tail, other);
    const changed = lines.map((_, index) => index >= head && index < lines.length - tail);
    return { changed, searched, texts: searched.map((index) => lines[index] as string) };
  };
  const sides = [narrow(before, after), narrow(after, before)] as const;
  const edit = search.shortestEdit(sides[0].texts, sides[1].texts);
  for (const [side, { changed, searched }] of sides.entries())
    for (const [place, index] of searched.entries()) changed[index] = edit[side]?.[place] as boolean;
  return [sides[0].changed, sides[1].changed];
}

/**
 * The indices in `[from, to)` that may be unchanged. A line that the other text lacks is a change for certain.
 * Git also counts as changed a line that is frequent there, such as a blank one, where it stands among new lines.
 */
function worthSearching(lines: Lines, from: number, to: number, other: Lines): number[] {
  const counts = new Map<string, number>();
  for (const line of other) counts.set(line, (counts.get(line) ?? 0) + 1);
  // About the square root of the length, as a power of two.
  const frequent = Math.min(2 ** Math.ceil(lines.length.toString(2).length / 2), 1024);
  const matches = lines.slice(from, to).map((line) => counts.get(line) ?? 0);
  const isAmongNew = (place: number): boolean => {
    let [fresh, common] = [0, 2];
    for (const step of [-1, 1]) {
      const earlier = fresh;
      for (let distance = 1; distance <= NEIGHBOURHOOD; distance++) {
        const count = matches[place + step * distance];
        if (count === 0) fresh++;
        else if (count !== undefined && count >= frequent) common++;
        else break;
      }
      if (fresh === earlier) return false;
    }
    return fresh > NEW_PER_FREQUENT * common;
  };
  return matches.flatMap((count, place) =>
    count && (count < frequent || !isAmongNew(place)) ? from + place : [],
  );
}

/**
 * Among repeated lines a run of changes can sit in several places. Git takes the lowest, unless
 * a higher one faces a change in the other text. Which lines conflict depends on this choice.
 */
function slideDown(lines: Lines, changed: boolean[], otherChanged: boolean[]): void {
  // facesChange[n]: the other text has changes right after its first n unchanged lines.
  const facesChange = [false];
  for (const isChanged of otherChanged) {
    if (isChanged) facesChange[facesChange.length - 1] = true;
    else facesChange.push(false);
  }

  let start = 0;
  let end = 0;
  let unchangedAbove = 0;
  const up = (): boolean => {
    if (start === 0 || lines[start - 1] !== lines[end - 1]) return false;
    changed[--start] = true;
    changed[--end] = false;
    while (changed[start - 1]) start--;
    unchangedAbove--;
    return true;
  };
  const down = (): boolean => {
    if (end === lines.length || lines[start] !== lines[end]) return false;
    changed[start++] = false;
    changed[end++] = true;
    while (changed[end]) end++;
    unchangedAbove++;
    return true;
  };

  for (; start < lines.length; start = ++end, unchangedAbove++) {
    while (changed[end]) end++;
    if (end === start) continue;
    let size: number;
    let canFace: boolean | undefined;
    do {
      size = end - start;
      while (up());
      canFace = facesChange[unchangedAbove];
      while (down()) canFace ||= facesChange[unchangedAbove];
    } while (size !== end - start);
    while (canFace && !facesChange[unchangedAbove] && up());
  }
}
