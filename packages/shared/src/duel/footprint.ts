import { diff } from '../merge/diff.ts';
import { toLines } from '../merge/lines.ts';

/** New code troubles a partner less than a changed line does. This much of it counts as one line. */
const ADDED_ROWS = 5;
const ROW_LENGTH = 80;

/** How many lines of the base a change disturbs. An insertion disturbs one, and a long one more. */
export function footprintOf(base: string, change: string): number {
  const after = toLines(change);
  return diff(toLines(base), after).reduce((sum, { from, to, afterFrom, afterTo }) => {
    const rows = after
      .slice(afterFrom, afterTo)
      .reduce((count, line) => count + Math.max(1, Math.ceil(line.length / ROW_LENGTH)), 0);
    return sum + Math.max(to - from, Math.ceil(rows / ADDED_ROWS));
  }, 0);
}
