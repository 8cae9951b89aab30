import type { Lines } from '../../merge/lines.ts';
import { statements, unformatted, without } from '../likeness.ts';
import { eitherWay } from '../strategy.ts';
import { toTokens } from '../tokens.ts';

/** Whether `ours` adds all that `theirs` adds, which is something, and removes all that it removes. */
function covers(base: Lines, ours: Lines, theirs: Lines): boolean {
  const added = without(theirs, base);
  return (
    added.length > 0 &&
    !without(added, without(ours, base)).length &&
    !without(without(base, theirs), without(base, ours)).length
  );
}

export const containsOther = eitherWay((chunk, side, other) => {
  if (!covers(statements(chunk.base), statements(chunk[side]), statements(chunk[other]))) return;
  return {
    strategy: 'contains-other',
    lines: chunk[side],
    reason: `Every line that ${other} wrote is already in ${side}.`,
  };
});

/** Comparing words is slow, and a long text may contain all of the other side's words by chance. */
const MAX_LINES = 50;

function tokensOf(lines: Lines): string[] {
  return toTokens(lines).map(unformatted).filter(Boolean);
}

export const containsWords = eitherWay((chunk, side, other) => {
  if (!chunk.base.length || chunk[other].length > MAX_LINES) return;
  if (!covers(tokensOf(chunk.base), tokensOf(chunk[side]), tokensOf(chunk[other]))) return;
  return {
    strategy: 'contains-words',
    lines: chunk[side],
    reason: `Every word that ${other} changed, ${side} changed too.`,
  };
});

/** The same change reached both branches, and on one of them it sits in another place. */
export const heldElsewhere = eitherWay((chunk, side, other, { file }) => {
  const [base, theirs] = [statements(chunk.base), statements(chunk[other])];
  const added = without(theirs, base);
  if (!added.length || without(base, theirs).length > added.length) return;
  if (!file.wrote(side, added)) return;
  return {
    strategy: 'held-elsewhere',
    lines: chunk[side],
    reason: `What ${other} wrote here, ${side} has too, in another place.`,
  };
});
