import type { Result } from '../classroom/result.ts';
import type { Assignment } from './assignment.ts';

/** One student's seat in one room of an assignment. A homework's are numbered from 1. */
export interface Attempt extends Result {
  room: string;
  number: number;
  startedAt: number;
}

export interface Grade {
  /** Out of `points`, to two decimals. */
  score: number;
  points: number;
  /** Whether the attempt that counts has been played to its end. */
  finished: boolean;
}

/** Out of all that was set, tried or not. Where any pick solves every chunk, the puzzles that were done count. */
function shareOf({ right, possible, done, dealt }: Result): number {
  return possible ? right / possible : dealt ? done / dealt : 0;
}

/** The best attempt at a homework. Of a class, the first that they played in, since a later one repeats its answers. */
export function countedOf<T extends Attempt>(
  { kind }: Pick<Assignment, 'kind'>,
  attempts: readonly T[],
): T | undefined {
  const inOrder = attempts.toSorted((a, b) => a.number - b.number);
  if (kind === 'class') return inOrder.find(({ lastMoveAt }) => lastMoveAt !== null);
  return inOrder.sort((a, b) => shareOf(b) - shareOf(a) || Number(b.finished) - Number(a.finished))[0];
}

export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;

export const scoreOf = (result: Result, points: number): number => toHundredths(points * shareOf(result));

/** All that the gradebook needs of a result. It reads tens of thousands, and one fixed shape is quick to parse. */
export interface Summary {
  share: number;
  finished: boolean;
  hasUnrecognised: boolean;
  concepts: [name: string, right: number, possible: number][];
}

export function summaryOf(result: Result): Summary {
  return {
    share: shareOf(result),
    finished: result.finished,
    hasUnrecognised: Boolean(result.unrecognised),
    concepts: Object.entries(result.concepts).map(([name, marks]) => [name, ...marks]),
  };
}

/** Null until the student has started. */
export function gradeFrom(
  assignment: Pick<Assignment, 'kind' | 'points'>,
  attempts: readonly Attempt[],
): Grade | null {
  const counted = countedOf(assignment, attempts);
  if (!counted) return null;
  const { points } = assignment;
  return { score: scoreOf(counted, points), points, finished: counted.finished };
}
