import { indentOf, type Lines } from '../merge/lines.ts';

/** The indentation of the first line that is not blank. */
function openingIndent(lines: Lines): string | undefined {
  const first = lines.find((line) => line.trim());
  return first && indentOf(first);
}

/** How deep a block starts. A blank one has no depth, and compares as neither deeper nor shallower. */
export function depthOf(lines: Lines): number {
  return openingIndent(lines)?.length ?? Number.NaN;
}

/** Shifts `lines` as `theirs` shifted `base`, unless `ours` shifted it too. In Python or YAML, indentation has meaning. */
export function followIndent(lines: Lines, base: Lines, ours: Lines, theirs: Lines): Lines {
  const [from, own, to] = [base, ours, theirs].map(openingIndent);
  if (from === undefined || to === undefined || own !== from) return lines;
  return lines.map((line) => (line.trim() && line.startsWith(from) ? to + line.slice(from.length) : line));
}
