import { type Answer, isOpen } from '../puzzle/puzzle.ts';

export const POINTS = {
  keyed: 100,
  /** Added where no pick solves the chunk. */
  typed: 50,
  /** Any pick solves an open chunk, so it says little about the player. */
  open: 10,
  /** Large enough that a blind pick loses on average. */
  wrong: -80,
  streakStep: 10,
  longestStreak: 5,
};

/** An instant answer earns half as much again. The bonus runs out over this time. */
const SPEED_WINDOW_MS = 30_000;
const SHARE_LOST_PER_HINT = 0.25;

export interface FirstTry {
  answer: Answer;
  right: boolean;
  elapsedMs: number;
  streak: number;
  hints: number;
}

/** Only the first try at a chunk scores. Open chunks leave the streak as it is. */
export function scoreFirstTry({ answer, right, elapsedMs, streak, hints }: FirstTry): {
  points: number;
  streak: number;
} {
  if (!right) return { points: POINTS.wrong, streak: 0 };
  const open = isOpen(answer);
  const worth = open ? POINTS.open : POINTS.keyed + (answer.accepted.length ? 0 : POINTS.typed);
  const speed = (worth / 2) * Math.max(0, 1 - elapsedMs / SPEED_WINDOW_MS);
  const run = open ? 0 : POINTS.streakStep * Math.min(streak, POINTS.longestStreak);
  return {
    points: Math.round((worth + speed + run) * (1 - hints * SHARE_LOST_PER_HINT)),
    streak: open ? streak : streak + 1,
  };
}
