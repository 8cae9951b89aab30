import { diff } from '../merge/diff.ts';
import { indentOf, type Lines, toLines } from '../merge/lines.ts';

/** New code troubles a partner less than a changed line does. This much of it counts as one line. */
const ADDED_ROWS = 5;
const ROW_LENGTH = 80;

/** How many lines of the base a change disturbs. An insertion disturbs one, a long one more, and a reformatted line three. */
export function footprintOf(base: string, change: string): number {
  const [before, after] = [toLines(base), toLines(change)];
  return diff(before, after).reduce((sum, { from, to, afterFrom, afterTo }) => {
    const [removed, added] = [before.slice(from, to), after.slice(afterFrom, afterTo)];
    const rows = added.reduce((count, line) => count + Math.max(1, Math.ceil(line.length / ROW_LENGTH)), 0);
    const disturbed = Math.max(removed.length, Math.ceil(rows / ADDED_ROWS));
    return sum + disturbed + 2 * reformattedAmong(added, removed);
  }, 0);
}

/** Lines that come back with only other spaces, quotes or semicolons. Indenting one into a new block is not that. */
function reformattedAmong(added: Lines, removed: Lines): number {
  const bare = (line: string): string => line.replace(/[\s;'"`]/g, '');
  const known = new Set(removed.map(bare));
  let newBlock = Number.POSITIVE_INFINITY;
  const reformatted = added.filter((line) => {
    const depth = indentOf(line).length;
    if (!bare(line) || depth > newBlock) return false;
    const isKnown = known.has(bare(line));
    newBlock = !isKnown && /[:{]\s*$/.test(line) ? depth : Number.POSITIVE_INFINITY;
    return isKnown;
  });
  return Math.min(reformatted.length, removed.length);
}
