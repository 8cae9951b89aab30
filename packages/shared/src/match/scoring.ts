import { type Answer, isOpen, type Puzzle } from '../puzzle/puzzle.ts';
import type { Attempt, Racer } from './racer.ts';
import type { Settings } from './settings.ts';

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

/** The share of a chunk's points that help costs. */
export const HELP_COST = { hint: 0.25, ask: 0.5 };

/** An instant answer earns half as much again. The bonus runs out over this time. */
const SPEED_WINDOW_MS = 30_000;

/** A racer's points, from their first try at each chunk. The score never falls below zero. */
export function scored(racer: Racer, deal: readonly Puzzle[], scoring: Settings['scoring']): Racer {
  let score = 0;
  let streak = 0;
  const plays = racer.plays.map((chunks, pr) =>
    chunks.map((play, index) => {
      const [first] = play.attempts;
      const answer = deal[pr]?.answers[index];
      if (!first || !answer) return play;
      const earned = first.report.passed ? reward(answer, first, streak, scoring) : POINTS.wrong;
      const points = Math.max(earned, 0 - score);
      score += points;
      // Open chunks leave the streak as it is.
      streak = first.report.passed ? streak + Number(!isOpen(answer)) : 0;
      return points === play.points ? play : { ...play, points };
    }),
  );
  return { ...racer, plays, score, streak };
}

function reward(answer: Answer, first: Attempt, streak: number, scoring: Settings['scoring']): number {
  const open = isOpen(answer);
  const worth = open ? POINTS.open : POINTS.keyed + (answer.accepted.length ? 0 : POINTS.typed);
  const speed = (worth / 2) * Math.max(0, 1 - first.elapsedMs / SPEED_WINDOW_MS);
  const run = open ? 0 : POINTS.streakStep * Math.min(streak, POINTS.longestStreak);
  const bonus = scoring === 'speed' ? speed + run : 0;
  return Math.round((worth + bonus) * Math.max(0, 1 - first.helpCost));
}
