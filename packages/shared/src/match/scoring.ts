import { isOpen } from '../puzzle/key.ts';
import { conflictAt, isChoice, type PlacedConflict } from '../puzzle/puzzle.ts';
import { type Attempt, judgedOf, type Racer } from './racer.ts';
import type { Terms } from './state.ts';

/** A racer's points, from their first try at each chunk. The score never falls below zero. */
export function scored(racer: Racer, terms: Terms): Racer {
  let score = 0;
  let streak = 0;
  const plays = racer.plays.map((chunks, pr) =>
    chunks.map((play, index) => {
      const first = firstTry(play.attempts);
      const puzzle = terms.deal[pr];
      const answer = puzzle?.key.answers[index];
      if (!first || !puzzle || !answer) return play.points ? { ...play, points: 0 } : play;
      const earned = first.report.passed
        ? reward(conflictAt(puzzle, index), first, streak, terms)
        : terms.rules.wrong;
      const points = Math.max(earned, 0 - score);
      score += points;
      // Open chunks leave the streak as it is.
      streak = first.report.passed ? streak + Number(!isOpen(answer)) : 0;
      return points === play.points ? play : { ...play, points };
    }),
  );
  return { ...racer, plays, score, streak };
}

/** Time spent on texts that were not recognised counts too, or sending one would start the speed bonus again. */
function firstTry(attempts: Attempt[]): Attempt | undefined {
  const [first] = judgedOf(attempts);
  if (!first) return undefined;
  const spent = attempts.slice(0, attempts.indexOf(first) + 1);
  return { ...first, elapsedMs: spent.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0) };
}

function reward(
  { kind, answer }: PlacedConflict,
  first: Attempt,
  streak: number,
  { rules, settings }: Terms,
): number {
  const open = isOpen(answer);
  const keyed =
    isChoice(kind) && !answer.edits ? rules.choice : rules.keyed + (answer.accepted.length ? 0 : rules.typed);
  const worth = open ? rules.open : keyed;
  const speed = worth * rules.speedBonus * Math.max(0, 1 - first.elapsedMs / rules.speedWindowMs);
  const run = open ? 0 : rules.streakStep * Math.min(streak, rules.longestStreak);
  const bonus = settings.scoring === 'speed' ? speed + run : 0;
  return Math.round((worth + bonus) * Math.max(0, 1 - first.helpCost));
}
