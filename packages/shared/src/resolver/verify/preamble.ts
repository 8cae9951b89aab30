import type { Lines } from '../../merge/lines.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import { type Fault, quote } from './fault.ts';
import type { Merged } from './merged.ts';

/** A line that one side put above all its imports, to act on them, and that the result has below one. */
export function latePreamble(merged: Merged): Fault[] {
  const { preamble } = merged.structure ?? {};
  if (!preamble) return [];
  const { sets, imports } = preamble;
  const isImport = (line: string) => imports.test(line) && !sets.test(line);
  const leading = (lines: Lines) =>
    lines.slice(0, Math.max(lines.findIndex(isImport), 0)).filter((line) => sets.test(line));

  const { result } = merged;
  const first = result.findIndex(isImport);
  if (first < 0) return [];
  return SIDES.flatMap((side) =>
    leading(merged[side]).filter((line) => !merged[otherSide(side)].includes(line)),
  )
    .filter((line) => result.indexOf(line) > first)
    .map((line) => ({
      kind: 'misplaced',
      reason: `The result puts ${quote(line)} below ${quote(result[first] ?? '')}, too late to act on it.`,
    }));
}
