import { sameLines } from '../../merge/lines.ts';
import type { Side, Versions } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { distance, isBlank } from '../likeness.ts';
import { eitherWay, type Proposal, type Strategy } from '../strategy.ts';

/** Maintainers keep local about twice as often, so remote wins only if its change is clearly larger. */
const LOCAL_ADVANTAGE = 1.25;

export const identical: Strategy = ({ local, remote }) => {
  if (!sameLines(local, remote)) return;
  return { strategy: 'identical', lines: local, reason: 'Both sides made the same change.' };
};

export const oneSideUnchanged = eitherWay((chunk, side, other) => {
  if (!sameLines(chunk[other], chunk.base)) return;
  return { strategy: 'one-side-unchanged', lines: chunk[side], reason: `Only ${side} changed these lines.` };
});

/** Where the base is empty too, nothing was deleted, and the empty side counts as unchanged. */
export const keepDeletion = eitherWay((chunk, side, other) => {
  if (!isBlank(chunk[side]) || isBlank(chunk.base)) return;
  return {
    strategy: 'keep-deletion',
    lines: chunk[side],
    reason: `These lines were deleted by ${side} and edited by ${other}. The edit may still be wanted, so deleting is a guess.`,
    guess: true,
  };
});

/** The smaller change is the cheaper one to redo. A side's work elsewhere in the file counts too. */
export function busierSide(chunk: Versions, file: FileFacts): Side {
  const effort = (side: Side): number => distance(chunk.base, chunk[side]) * file.edits[side]().length;
  return effort('remote') > LOCAL_ADVANTAGE * effort('local') ? 'remote' : 'local';
}

/** The last resort. */
export function largerChange(chunk: Versions, file: FileFacts): Proposal {
  const strategy = 'larger-change';
  const { local, remote } = chunk;
  return busierSide(chunk, file) === 'remote'
    ? {
        strategy,
        guess: true,
        lines: remote,
        reason: 'The changes clash. Remote is a guess, as it changed more.',
      }
    : {
        strategy,
        guess: true,
        lines: local,
        reason: 'The changes clash, and nothing favours remote. Local is a guess.',
      };
}
