import { diff } from '../../merge/diff.ts';
import type { Lines } from '../../merge/lines.ts';
import { otherSide, type Side, VERSIONS } from '../../merge/merge.ts';
import { align } from '../align.ts';
import { isBlank, statements, unformatted, without } from '../likeness.ts';
import { byVersion, type Part } from '../part.ts';
import { spell } from '../spelling.ts';
import { doubted, eitherWay, type Proposal } from '../strategy.ts';
import { toTokens } from '../tokens.ts';
import { findVersion } from '../version.ts';

/** Whether `ours` adds all that `theirs` adds and removes all that it removes, in whatever order. */
function covers(base: Lines, ours: Lines, theirs: Lines): boolean {
  return (
    !without(without(theirs, base), without(ours, base)).length &&
    !without(without(base, theirs), without(base, ours)).length
  );
}

/** How many lines have to be taken out or put in. */
function steps(from: Lines, to: Lines): number {
  return diff(from, to).reduce((sum, hunk) => sum + hunk.to - hunk.from + hunk.afterTo - hunk.afterFrom, 0);
}

/** One side holds the other's work if a shortest way from the base to it leads through the other. */
export const containsOther = eitherWay((chunk, side, other, { file }) => {
  // Most chunks fail plainly, which shows without reading their tokens.
  if (!covers(statements(chunk.base), statements(chunk[side]), statements(chunk[other]))) return;
  const lines = byVersion((version) =>
    spell(file, chunk, version, 'format', 0)
      .map((words) => words.join(' '))
      .filter(Boolean),
  );
  const [base, ours, theirs] = [lines.base, lines[side], lines[other]];
  if (!covers(base, ours, theirs) || steps(base, theirs) + steps(theirs, ours) !== steps(base, ours)) return;
  // To a diff an edited line is gone too, but editing a line does not hold its deletion.
  if (!without(theirs, base).length && without(ours, base).length) return;
  const [ourLines, theirLines] = [align(base, ours).kept, align(base, theirs).kept];
  if (theirLines.some((kept, index) => !kept.length && ourLines[index]?.length)) return;
  return containing(chunk, side);
});

function containing(chunk: Part, side: Side): Proposal {
  return {
    strategy: 'contains-other',
    lines: chunk[side],
    reason: `Every change that ${otherSide(side)} made is already in ${side}.`,
  };
}

/** Comparing words is slow, and a long text may contain all of the other side's words by chance. */
const MAX_LINES = 50;

/** The same within lines: one side made each of the other's edits, at the same place and to the letter. */
export const containsEdits = eitherWay((chunk, side, other, { file }) => {
  if (VERSIONS.some((version) => isBlank(chunk[version]) || chunk[version].length > MAX_LINES)) return;
  const words = byVersion((version) => spell(file, chunk, version, 'format', 0).flat());
  if (!covers(words.base, words[side], words[other])) return;
  // A version may be several words, and 2.0-rc1 does not hold 2.0.
  const numbers = byVersion((version) => chunk[version].flatMap((line) => findVersion(line) ?? []));
  if (!covers(numbers.base, numbers[side], numbers[other])) return;
  const edits = (own: Side) =>
    diff(words.base, words[own]).map(({ from, to, afterFrom, afterTo }) =>
      JSON.stringify([from, to, words[own].slice(afterFrom, afterTo)]),
    );
  return without(edits(other), edits(side)).length ? undefined : containing(chunk, side);
});

function tokensOf(lines: Lines): string[] {
  return toTokens(lines).map(unformatted).filter(Boolean);
}

export const containsWords = eitherWay((chunk, side, other) => {
  if (!chunk.base.length || chunk[other].length > MAX_LINES) return;
  const [base, theirs] = [tokensOf(chunk.base), tokensOf(chunk[other])];
  if (!without(theirs, base).length || !covers(base, tokensOf(chunk[side]), theirs)) return;
  return {
    strategy: 'contains-words',
    lines: chunk[side],
    reason: `Every word that ${other} changed, ${side} changed too. That it means the same is a guess.`,
    guess: true,
  };
});

/** The same change reached both branches, and on one of them it sits in another place. */
export const heldElsewhere = eitherWay((chunk, side, other, { file }) => {
  const [base, theirs] = [statements(chunk.base), statements(chunk[other])];
  const added = without(theirs, base);
  if (!added.length || without(base, theirs).length > added.length) return;
  if (!file.wrote(side, added) || !without(added, statements(chunk[side])).length) return;
  return doubted(
    {
      strategy: 'held-elsewhere',
      lines: chunk[side],
      reason: `What ${other} wrote here, ${side} has too, in another place.`,
    },
    'But it may mean something else there.',
  );
});
