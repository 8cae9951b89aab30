import { cutIntoPieces } from '../pieces.ts';
import { combine, type Strategy } from '../strategy.ts';
import { openBrackets } from '../syntax.ts';

/** Git makes one chunk of changes that merely touch. This takes them apart and resolves each. */
export const lineMerge: Strategy = (chunk, { solve }) => {
  const pieces = cutIntoPieces(chunk);
  if (pieces.length < 2) return;
  const parts = pieces.map(solve);
  // Half of one side's rewrite seldom works with half of the other's.
  if (parts.some(({ strategy }) => strategy === 'larger-change')) return;

  const whole = combine(parts, 'line-merge', 'The sides changed different lines, so both changes fit.');
  const open = openBrackets(chunk.local);
  return open === openBrackets(chunk.remote) && open !== openBrackets(whole.lines) ? undefined : whole;
};
