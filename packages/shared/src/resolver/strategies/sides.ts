import { sameLines } from '../../merge/lines.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import type { Strategy } from '../strategy.ts';
import { squeeze } from '../tokens.ts';

export const identical: Strategy = ({ local, remote }) =>
  sameLines(local, remote)
    ? { strategy: 'identical', lines: local, reason: 'Both sides made the same change.' }
    : undefined;

export const oneSideUnchanged: Strategy = (chunk) => {
  const side = SIDES.find((side) => sameLines(chunk[otherSide(side)], chunk.base));
  return (
    side && {
      strategy: 'one-side-unchanged',
      lines: chunk[side],
      reason: `Only ${side} changed these lines.`,
    }
  );
};

export const whitespaceOnly: Strategy = (chunk) => {
  const side = SIDES.find((side) =>
    [squeeze(chunk.base), squeeze(chunk[side])].includes(squeeze(chunk[otherSide(side)])),
  );
  return (
    side && {
      strategy: 'whitespace-only',
      lines: chunk[side],
      reason: `Taking ${side} loses only a change of spacing.`,
    }
  );
};

export const keepDeletion: Strategy = (chunk) => {
  const side = SIDES.find((side) => !squeeze(chunk[side]));
  return (
    side && {
      strategy: 'keep-deletion',
      lines: chunk[side],
      reason: `The base has these lines, so ${side} deleted them on purpose.`,
    }
  );
};

export const containsOther: Strategy = (chunk) => {
  const side = SIDES.find((side) => chunk[otherSide(side)].every((line) => chunk[side].includes(line)));
  return (
    side && {
      strategy: 'contains-other',
      lines: chunk[side],
      reason: `Every line of ${otherSide(side)} is in ${side} too.`,
    }
  );
};

export const independentAdditions: Strategy = ({ base, local, remote }) =>
  squeeze(base)
    ? undefined
    : {
        strategy: 'independent-additions',
        lines: [...local, ...remote],
        reason: 'Each side added something of its own here, so both stay.',
      };
