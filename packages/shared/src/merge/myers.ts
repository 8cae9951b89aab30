import type { Lines } from './lines.ts';

/** Diffing takes quadratic time in the edits. Past this many, all between the common start and end is one change. */
const MAX_EDITS = 2000;
const UNREACHED = 2 ** 30;

/** `a[aFrom, aTo)` against `b[bFrom, bTo)`. */
type Box = [aFrom: number, aTo: number, bFrom: number, bTo: number];

/**
 * Which lines a shortest edit removes from `a` and adds to `b`. There are often several, and they cut a merge
 * differently. A library that searches from one end finds another than git, so this searches from both, as git does.
 */
export function shortestEdit(a: Lines, b: Lines): [removed: boolean[], added: boolean[]] {
  const [removed, added] = [a.map(() => false), b.map(() => false)];
  const boxes: Box[] = [[0, a.length, 0, b.length]];
  for (let [aFrom, aTo, bFrom, bTo] of boxes) {
    while (aFrom < aTo && bFrom < bTo && a[aFrom] === b[bFrom]) [aFrom, bFrom] = [aFrom + 1, bFrom + 1];
    while (aFrom < aTo && bFrom < bTo && a[aTo - 1] === b[bTo - 1]) [aTo, bTo] = [aTo - 1, bTo - 1];
    const middle = aFrom < aTo && bFrom < bTo && middleOf(a, b, [aFrom, aTo, bFrom, bTo]);
    if (middle) boxes.push([aFrom, middle[0], bFrom, middle[1]], [middle[0], aTo, middle[1], bTo]);
    else {
      removed.fill(true, aFrom, aTo);
      added.fill(true, bFrom, bTo);
    }
  }
  return [removed, added];
}

/** A point halfway along a shortest edit. Diagonal `d` holds the points whose place in `a` is `d` beyond that in `b`. */
function middleOf(a: Lines, b: Lines, [aFrom, aTo, bFrom, bTo]: Box): [number, number] | undefined {
  const [lowest, highest] = [aFrom - bTo, aTo - bFrom];
  const [start, end] = [aFrom - bFrom, aTo - bTo];
  // By diagonal: how far into `a` the search from each end has come.
  const ahead = new Int32Array(highest - lowest + 3).fill(-UNREACHED);
  const behind = new Int32Array(ahead.length).fill(UNREACHED);
  const slot = (diagonal: number): number => diagonal - lowest + 1;
  const at = (reach: Int32Array, diagonal: number): number => reach[slot(diagonal)] as number;
  ahead[slot(start)] = aFrom;
  behind[slot(end)] = aTo;
  const meetsAhead = (start - end) % 2 !== 0;

  for (let edits = 1; 2 * edits <= MAX_EDITS; edits++) {
    const topFrom = (centre: number): number =>
      centre + edits - 2 * Math.max(0, Math.ceil((centre + edits - highest) / 2));
    for (let d = topFrom(start); d >= Math.max(start - edits, lowest); d -= 2) {
      let x = Math.max(at(ahead, d - 1) + 1, at(ahead, d + 1));
      while (x < aTo && x - d < bTo && a[x] === b[x - d]) x++;
      ahead[slot(d)] = x;
      if (meetsAhead && at(behind, d) <= x) return [x, x - d];
    }
    for (let d = topFrom(end); d >= Math.max(end - edits, lowest); d -= 2) {
      let x = Math.min(at(behind, d - 1), at(behind, d + 1) - 1);
      while (x > aFrom && x - d > bFrom && a[x - 1] === b[x - d - 1]) x--;
      behind[slot(d)] = x;
      if (!meetsAhead && x <= at(ahead, d)) return [x, x - d];
    }
  }
  return undefined;
}
