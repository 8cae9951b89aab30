import { diff } from '../merge/diff.ts';
import type { Lines } from '../merge/lines.ts';
import { SIDES } from '../merge/merge.ts';
import { type Answer, isOpen } from '../puzzle/key.ts';
import { conflictAt, type Puzzle } from '../puzzle/puzzle.ts';
import { isProposalRight } from '../puzzle/solution.ts';
import type { Values } from '../refusal.ts';

export const HINT_STEPS = 3;
/** A longer change is counted in lines, and not quoted. */
const MAX_QUOTED = 40;

type Change = 'added-lines' | 'deleted-lines' | 'respaced' | 'rewrote' | 'replaced' | 'inserted' | 'removed';
type Decision = 'approve' | 'reject' | 'approve-or-reject';
type Shape = 'any-pick' | 'no-pick' | 'one-side' | 'both-in-order' | 'both';
export type HintCode = Change | Decision | Shape | 'broken' | 'match-messages' | 'authored' | 'each-side';

/** Its sentences, each as a code of the message catalog. */
export type Hint = { code: HintCode; values?: Values }[];

/** From what happened, through what to look at, to what kind of resolution is right. */
export function hintsFor(puzzle: Puzzle, index: number): Hint[] {
  const { kind, proposal, stop, chunk, answer } = conflictAt(puzzle, index);
  const changes = SIDES.map((side) => changeOn(stop[side].branch, chunk.base, chunk[side]));
  const isRight = isProposalRight(puzzle, index);
  const decision: Hint =
    kind === 'content' && proposal ? [{ code: isRight === null ? 'approve-or-reject' : 'reject' }] : [];
  return [
    kind === 'content' ? [...changes, { code: 'match-messages' }] : [{ code: 'broken' }],
    [answer.hint ? { code: 'authored', values: { text: answer.hint } } : { code: 'each-side' }],
    isRight ? [{ code: 'approve' }] : [...decision, { code: shapeOf(answer) }],
  ];
}

function changeOn(branch: string, base: Lines, side: Lines): Hint[number] {
  if (!side.length) return { code: 'deleted-lines', values: { branch, count: base.length } };
  if (side.length > base.length && base.every((line) => side.includes(line)))
    return { code: 'added-lines', values: { branch, count: side.length - base.length } };

  const [before, after] = [wordsOf(base), wordsOf(side)];
  const trimmed = (words: string[]): string[] => words.map((word) => word.trim());
  const [hunk, another] = diff(trimmed(before), trimmed(after));
  if (!hunk) return { code: 'respaced', values: { branch } };
  const from = before.slice(hunk.from, hunk.to).join('').trim();
  const to = after.slice(hunk.afterFrom, hunk.afterTo).join('').trim();
  if (
    [from, to].some((text) => text.length > MAX_QUOTED || /[`\n]/.test(text)) ||
    (!/[\p{L}\d]/u.test(from + to) && another)
  )
    return { code: 'rewrote', values: { branch, count: base.length } };
  return {
    code: !from ? 'inserted' : to ? 'replaced' : 'removed',
    values: { branch, from, to, more: another ? 'yes' : 'no' },
  };
}

/** Numbers, names and single marks, each with the space before it. */
function wordsOf(lines: Lines): string[] {
  return lines.join('\n').match(/\s*(?:\d[\d._]*|[\p{L}\d_$]+|\S)/gu) ?? [];
}

function shapeOf(answer: Answer): Shape {
  if (isOpen(answer)) return 'any-pick';
  if (!answer.accepted.length) return 'no-pick';
  if (answer.accepted.some((pick) => pick === 'local' || pick === 'remote')) return 'one-side';
  return answer.accepted.length === 1 ? 'both-in-order' : 'both';
}
