import type { Lines } from '../merge/lines.ts';
import type { Verdict } from './verdict.ts';
import { sameButForWhitespace } from './whitespace.ts';

export const RECORDED_CHECK = 'matches what was committed';

/** The verdict of a puzzle with no checks. It quotes nothing, as the player may get to try again. */
export function compareWithRecorded(path: string, lines: Lines, recorded: Lines): Verdict {
  if (sameButForWhitespace(path, lines, recorded))
    return { passed: true, checks: [{ name: RECORDED_CHECK }] };

  const unindented = (text: Lines): Lines => text.map((line) => line.trimStart());
  const actual = sameButForWhitespace(path, unindented(lines), unindented(recorded))
    ? 'the same lines, indented differently'
    : 'something else';
  return {
    passed: false,
    checks: [{ name: RECORDED_CHECK, failure: { expected: 'the committed resolution', actual } }],
  };
}
