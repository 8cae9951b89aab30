import { currentChunk, currentPlays, landedCount, type Racer, statusOf } from '../match/racer.ts';
import type { Match } from '../match/state.ts';
import type { Seat } from '../roster/roster.ts';
import { type Class, isRunning, type Round } from './class.ts';
import { duelCellsOf, duelWorkOf } from './duel-round.ts';

/** A learner who stays on one chunk for this long is shown to the host as stuck. */
export const STUCK_AFTER_MS = 90_000;
const TOP_PLACES = 5;

/** How a learner fares with one puzzle. `shown`: an answer had to be shown. Empty: not reached. */
export type Cell = '' | 'working' | 'stuck' | 'right' | 'fixed' | 'shown' | 'unfinished';

export function cellsOf(round: Round, learnerId: string, now: number): Cell[] {
  const { plan, deal, match } = round;
  const racer = match?.racers[learnerId];
  return (
    duelCellsOf(round, learnerId, now) ??
    deal.map((_, pr): Cell => {
      const statuses = racer?.plays[pr]?.map(statusOf);
      if (!match || !racer || !statuses) return '';
      if (statuses.includes('unresolved') || statuses.includes('wrong')) {
        const tried = statuses.some((status) => status !== 'unresolved');
        if (match.over) return tried ? 'unfinished' : '';
        if (plan.terminal) return tried ? 'stuck' : '';
        return isStuck(match, racer, now) ? 'stuck' : 'working';
      }
      return statuses.includes('revealed') ? 'shown' : statuses.includes('fixed') ? 'fixed' : 'right';
    })
  );
}

function isStuck({ pausedAt }: Match, racer: Racer, now: number): boolean {
  const misses = currentPlays(racer)[currentChunk(racer) ?? 0]?.attempts.length ?? 0;
  return misses > 1 || (pausedAt ?? now) - racer.since > STUCK_AFTER_MS;
}

/** The titles of what a round sets: its puzzles, or the rounds of its duel. */
export function titlesOf({ deal, duel }: Round): string[] {
  return duel ? duel.duel.rounds.map(() => duel.duel.title) : deal.map(({ title }) => title);
}

export function hasEntered(round: Round, learnerId: string): boolean {
  return duelWorkOf(round, learnerId)?.hasEntered ?? round.match?.racers[learnerId] !== undefined;
}

export function isDoneWith(round: Round, learnerId: string): boolean {
  return duelWorkOf(round, learnerId)?.isDone ?? round.match?.racers[learnerId]?.stage === 'done';
}

export function landedBy(round: Round, learnerId: string): number {
  if (round.duel) return duelWorkOf(round, learnerId)?.landed ?? 0;
  const racer = round.match?.racers[learnerId];
  if (!round.plan.terminal) return racer ? landedCount(racer) : 0;
  return cellsOf(round, learnerId, 0).filter((cell) => cell === 'right' || cell === 'fixed').length;
}

/** A learner's total. Warm-up rounds are left out. */
export function scoreOf(rounds: readonly Round[], learnerId: string): number {
  return rounds
    .filter(({ plan }) => plan.scored)
    .reduce(
      (sum, round) => sum + ((duelWorkOf(round, learnerId) ?? round.match?.racers[learnerId])?.score ?? 0),
      0,
    );
}

export interface Place {
  learner: Seat;
  place: number;
  score: number;
}

/** The leaders over these rounds: never more than half of the class, so that nobody can work out who is last. */
export function topPlaces({ roster: { seats: learners } }: Class, rounds: readonly Round[]): Place[] {
  const ranked = learners
    .map((learner) => ({ learner, score: scoreOf(rounds, learner.id) }))
    .sort((a, b) => b.score - a.score);
  return ranked
    .slice(0, Math.min(TOP_PLACES, Math.floor(learners.length / 2)))
    .filter(({ score }) => score > 0)
    .map((entry) => ({ ...entry, place: 1 + ranked.findIndex(({ score }) => score === entry.score) }));
}

/** The round that a learner is in. Homework has several open, and keeps those that need a terminal for last. */
export function roundOf({ rounds, deadline }: Class, learnerId: string): number | null {
  const open = [...rounds.entries()]
    .filter(([, round]) => isRunning(round))
    .filter(([, round]) => deadline === null || !isDoneWith(round, learnerId));
  return (open.find(([, { plan }]) => !plan.terminal) ?? open[0])?.[0] ?? null;
}

export function areReviewsOpen({ reviewsAt }: Class, now: number): boolean {
  return reviewsAt !== null && now >= reviewsAt;
}

/** A live round's answers stay closed until it is over. In homework they open for each learner who finishes. */
export function mayReview(state: Class, round: Round, learnerId: string, now: number): boolean {
  const isDone = round.match?.over || (state.deadline !== null && isDoneWith(round, learnerId));
  return isDone && hasEntered(round, learnerId) && areReviewsOpen(state, now);
}
