import { diffArrays } from 'diff';
import type { Lines } from './lines.ts';

/** `before[from, to)` became `after[afterFrom, afterTo)`. */
export interface Hunk {
  from: number;
  to: number;
  afterFrom: number;
  afterTo: number;
}

/** Diffing takes quadratic time in the edits. Past this many, all between the common start and end is one hunk. */
const MAX_EDITS = 2000;

/** The differences between two texts, placed where git places them. */
export function diff(before: Lines, after: Lines): Hunk[] {
  const [removed, added] = markChanges(before, after);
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

function markChanges(before: Lines, after: Lines): [removed: boolean[], added: boolean[]] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  // A line that the other text lacks is a change for certain, and need not slow the search.
  const narrow = (lines: Lines, other: Lines) => {
    const present = new Set(other);
    const changed = lines.map((_, index) => index >= head && index < lines.length - tail);
    const searched = lines.flatMap((line, index) => (changed[index] && present.has(line) ? [index] : []));
    return { changed, searched, texts: searched.map((index) => lines[index]), next: 0 };
  };
  const old = narrow(before, after);
  const now = narrow(after, before);

  for (const run of diffArrays(old.texts, now.texts, { maxEditLength: MAX_EDITS }) ?? []) {
    const sides = run.added ? [now] : run.removed ? [old] : [old, now];
    for (const side of sides) {
      for (const index of side.searched.slice(side.next, side.next + run.count)) {
        side.changed[index] = run.added || run.removed;
      }
      side.next += run.count;
    }
  }
  return [old.changed, now.changed];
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
