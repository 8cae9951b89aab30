import { type Chunk, SIDES, type Side } from '../merge/merge.ts';
import { type Answer, chunkAt, isOpen, type Puzzle } from '../puzzle/puzzle.ts';

export const HINT_STEPS = 3;

/** From what happened, through what to look at, to what kind of resolution is right. */
export function hintsFor(puzzle: Puzzle, index: number): string[] {
  const { chunk, answer } = chunkAt(puzzle, index);
  const [local, remote] = SIDES.map((side) => `${puzzle[side].branch} ${whatItDid(chunk, side)}`);
  return [
    puzzle.kind === 'broken'
      ? 'Each branch works alone. Find a line that one of them added, and ask what the other changed under it.'
      : `Compared with the base, ${local} and ${remote}. Match each change to its commit message.`,
    answer.hint ?? 'For each side in turn: would its commit message still be true without its lines?',
    kindOfAnswer(answer),
  ];
}

function whatItDid(chunk: Chunk, side: Side): string {
  if (!chunk.base.length) return 'added new lines';
  if (!chunk[side].length) return 'deleted these lines';
  return chunk.base.every((line) => chunk[side].includes(line))
    ? 'added to these lines'
    : 'changed these lines';
}

function kindOfAnswer(answer: Answer): string {
  if (isOpen(answer)) return 'Every pick works here.';
  if (!answer.accepted.length)
    return 'No pick works. Choose Edit, and type code that does what both sides meant.';
  if (answer.accepted.some((pick) => pick === 'local' || pick === 'remote'))
    return 'One side alone is enough.';
  return answer.accepted.length === 1 ? 'Keep both, and mind the order.' : 'Keep both.';
}
