import { type Lines, sameLines } from '../../merge/lines.ts';
import { followIndent } from '../indentation.ts';
import { isBlank, unformatted } from '../likeness.ts';
import { eitherWay, type Strategy } from '../strategy.ts';
import { withoutComments } from '../syntax.ts';

/** Tokens, because a space inside a string or between two words has meaning. */
function withoutLayout(lines: Lines): string[] {
  return lines.flatMap((line) => line.match(/"[^"]*"|'[^']*'|[\p{L}\p{N}_]+|\S/gu) ?? []);
}

export const whitespaceOnly = eitherWay((chunk, side, other) => {
  const theirs = withoutLayout(chunk[other]);
  if (![chunk.base, chunk[side]].some((lines) => sameLines(withoutLayout(lines), theirs))) return;
  return {
    strategy: 'whitespace-only',
    lines: followIndent(chunk[side], chunk.base, chunk[side], chunk[other]),
    reason: `Taking ${side} loses nothing of ${other} but spacing.`,
  };
});

export const formatOnly = eitherWay((chunk, side, other) => {
  const theirs = unformatted(chunk[other]);
  if (![chunk.base, chunk[side]].some((lines) => unformatted(lines) === theirs)) return;
  return {
    strategy: 'format-only',
    lines: chunk[side],
    reason: `Taking ${side} loses nothing of ${other} but quotes, commas or spacing.`,
  };
});

export const commentOnly = eitherWay((chunk, side, other, { file }) => {
  if (file.kind !== 'code' && file.kind !== 'data') return;
  const code = (lines: Lines): string => unformatted(withoutComments(lines));
  if (code(chunk[other]) !== code(chunk.base) || code(chunk[side]) === code(chunk.base)) return;
  // Comments that were added beside new code can stay.
  if (!chunk.base.length) return;
  return {
    strategy: 'comment-only',
    lines: chunk[side],
    reason: `Only ${side} changed the code; ${other} changed a comment.`,
  };
});

/** Deleting a comment is no reason to lose the code that the other side wrote in its place. */
export const deletedComment: Strategy = (chunk, input) =>
  isBlank(withoutComments(chunk.base)) && [chunk.local, chunk.remote].some(isBlank)
    ? commentOnly(chunk, input)
    : undefined;
