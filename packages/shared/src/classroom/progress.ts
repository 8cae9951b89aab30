import { currentChunk, currentPlays, landedCount, type Racer, statusOf } from '../match/racer.ts';
import type { Match } from '../match/state.ts';
import type { Seat } from '../roster/roster.ts';
import { type Class, isRunning, type Round } from './class.ts';

/** A learner who stays on one chunk for this long is shown to the host as stuck. */
export const STUCK_AFTER_MS = 90_000;
const TOP_PLACES = 5;

/** How a learner fares with one puzzle. `shown`: an answer had to be shown. Empty: not reached. */
export type Cell = '' | 'working' | 'stuck' | 'right' | 'fixed' | 'shown' | 'unfinished';

export function cellsOf({ plan, deal, match }: Round, learnerId: string, now: number): Cell[] {
  const racer = match?.racers[learnerId];
  return deal.map((_, pr): Cell => {
    const statuses = racer?.plays[pr]?.map(statusOf);
    if (!match || !racer || !statuses) return '';
    if (statuses.includes('unresolved') || statuses.includes('wrong')) {
      const tried = statuses.some((status) => status !== 'unresolved');
      if (match.over) return tried ? 'unfinished' : '';
      if (plan.terminal) return tried ? 'stuck' : '';
      return isStuck(match, racer, now) ? 'stuck' : 'working';
    }
    return statuses.includes('revealed') ? 'shown' : statuses.includes('fixed') ? 'fixed' : 'right';
  });
}

function isStuck({ pausedAt }: Match, racer: Racer, now: number): boolean {
  const misses = currentPlays(racer)[currentChunk(racer) ?? 0]?.attempts.length ?? 0;
  return misses > 1 || (pausedAt ?? now) - racer.since > STUCK_AFTER_MS;
}

export function landedBy(round: Round, learnerId: string): number {
  const racer = round.match?.racers[learnerId];
  if (!round.plan.terminal) return racer ? landedCount(racer) : 0;
  return cellsOf(round, learnerId, 0).filter((cell) => cell === 'right' || cell === 'fixed').length;
}

/** A learner's total. Warm-up rounds are left out. */
export function scoreOf(rounds: readonly Round[], learnerId: string): number {
  return rounds.reduce(
    (sum, { plan, match }) => sum + ((plan.scored && match?.racers[learnerId]?.score) || 0),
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
    .filter(([, { match }]) => deadline === null || match?.racers[learnerId]?.stage !== 'done');
  return (open.find(([, { plan }]) => !plan.terminal) ?? open[0])?.[0] ?? null;
}

export function areReviewsOpen({ reviewsAt }: Class, now: number): boolean {
  return reviewsAt !== null && now >= reviewsAt;
}

/** A live round's answers stay closed until it is over. In homework they open for each learner who finishes. */
export function mayReview(state: Class, { match }: Round, learnerId: string, now: number): boolean {
  const racer = match?.racers[learnerId];
  const isDone = match?.over || (state.deadline !== null && racer?.stage === 'done');
  return Boolean(racer && isDone && areReviewsOpen(state, now));
}
