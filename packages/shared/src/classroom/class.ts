import { applyDuelled, type Duelled, type DuelMatch } from '../duel/duel-match.ts';
import type { DuelTerms } from '../duel/pair.ts';
import { LIMITS } from '../limits.ts';
import { applyEvent, type Played } from '../match/match.ts';
import { opponentsIn } from '../match/review.ts';
import type { Rules } from '../match/rules.ts';
import { DEFAULT_SETTINGS, type Settings } from '../match/settings.ts';
import { createMatch, type Match } from '../match/state.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Refusal } from '../refusal.ts';
import { applyRosterEvent, emptyRoster, type Roster, type RosterEvent } from '../roster/roster.ts';
import type { RoundPlan } from './plan.ts';

export interface Round {
  plan: RoundPlan;
  deal: readonly Puzzle[];
  match: Match | null;
  /** In a duel round the deal is empty, and the match is only the clock. */
  duel?: DuelMatch | undefined;
  /** When it was first started. A pause moves the match's own start. */
  startedAt: number | null;
  skipped: boolean;
  isHomework: boolean;
}

export interface Class {
  title: string;
  scoring: Settings['scoring'];
  /** All rounds are scored by the same numbers, however far apart they are played. */
  rules: Rules;
  createdAt: number;
  roster: Roster;
  rounds: Round[];
  /** The round that was started last. */
  latest: number | null;
  /** Of the homework, while it is open. */
  deadline: number | null;
  /** Its seats are then the course's students. An attempt is one student's go at a homework. */
  course?: { id: string; isAttempt: boolean };
  /** No review opens before this time, or with null at all. */
  reviewsAt: number | null;
}

export type ClassCreated = Pick<Class, 'title' | 'scoring' | 'rules' | 'course'> & {
  type: 'created';
  at: number;
  hostHash: string;
  rounds: (Pick<Round, 'plan' | 'deal'> & { duel?: DuelTerms | undefined })[];
};

export type ClassEvent =
  | RosterEvent
  | Played
  | Duelled
  | ({ at: number } & (
      | { type: 'started'; round: number }
      | { type: 'skipped'; round: number; skipped: boolean }
      /** A timed round gets at least `ms` on its clock. */
      | { type: 'reopened'; round: number; ms: number }
      | { type: 'homework' | 'homework-reopened'; deadline: number }
      /** From its course. `hosts` are the hashes of the teachers' keys. */
      | { type: 'terms'; hosts: string[]; reviewsAt: number | null }
    ));

export function createClass({ title, scoring, rules, hostHash, at, rounds, course }: ClassCreated): Class {
  return {
    title,
    scoring,
    rules,
    createdAt: at,
    roster: emptyRoster(hostHash),
    rounds: rounds.map((round) => ({
      ...round,
      duel: round.duel && { ...round.duel, pairs: [] },
      match: null,
      startedAt: null,
      skipped: false,
      isHomework: false,
    })),
    latest: null,
    deadline: null,
    course,
    reviewsAt: 0,
  };
}

export function isRunning({ match }: Round): boolean {
  return match !== null && !match.over;
}

export function roundAt({ rounds }: Class, index: number): Round {
  const round = rounds[index];
  if (!round) throw new Refusal('no-such-round');
  return round;
}

/** Throws a `Refusal` for an event that is not in order. */
export function applyClassEvent(state: Class, event: ClassEvent): Class {
  const withRound = (index: number, change: Partial<Round>): Class => ({
    ...state,
    rounds: state.rounds.with(index, { ...roundAt(state, index), ...change }),
  });

  switch (event.type) {
    case 'started': {
      requireNoneRunning(state);
      const match = matchFor(state, unplayed(state, event.round), event.at + state.rules.countdownMs);
      return {
        ...withRound(event.round, { match, startedAt: event.at, skipped: false }),
        latest: event.round,
      };
    }
    case 'skipped':
      unplayed(state, event.round);
      return withRound(event.round, { skipped: event.skipped });
    case 'reopened': {
      const match = applyEvent(matchAt(state, event.round), { type: 'reopen', at: event.at, ms: event.ms });
      requireNoneRunning(state);
      return { ...withRound(event.round, { match }), latest: event.round };
    }
    case 'homework':
    case 'homework-reopened':
      return openHomework(state, event);
    case 'terms':
      return { ...state, roster: { ...state.roster, hosts: event.hosts }, reviewsAt: event.reviewsAt };
    case 'duelled': {
      const { duel } = roundAt(state, event.round);
      if (!duel) throw new Refusal('not-in-duel');
      requireInTime(state, event.at);
      return withRound(event.round, { duel: applyDuelled(duel, matchAt(state, event.round), event) });
    }
    case 'played': {
      const match = matchAt(state, event.round);
      const isWork = event.event.type === 'move' || event.event.type === 'hand-in';
      if (isWork) requireInTime(state, event.at);
      const next = withRound(event.round, { match: applyEvent(match, event.event) });
      return next.rounds.some(isRunning) ? next : { ...next, deadline: null };
    }
    default: {
      const roster = applyRosterEvent(state.roster, event);
      if (roster.seats.length > LIMITS.learners) throw new Refusal('class-full', { limit: LIMITS.learners });
      return { ...state, roster };
    }
  }
}

export function isPastDeadline({ deadline }: Class, at: number): boolean {
  return deadline !== null && at > deadline;
}

export function requireInTime(state: Class, at: number): void {
  if (isPastDeadline(state, at)) throw new Refusal('deadline-passed');
}

function requireNoneRunning(state: Class): void {
  if (state.rounds.some(isRunning)) throw new Refusal('round-running');
}

function unplayed(state: Class, index: number): Round {
  const round = roundAt(state, index);
  if (round.match) throw new Refusal('round-started');
  return round;
}

function matchAt(state: Class, index: number): Match {
  const { match } = roundAt(state, index);
  if (!match) throw new Refusal('round-not-started');
  return match;
}

function matchFor(
  { scoring, rules }: Pick<Class, 'scoring' | 'rules'>,
  { plan, deal, duel }: Round,
  startsAt: number,
): Match {
  const { pack, language, seconds, hints, ask, opponent, terminal } = plan;
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    pack,
    language,
    seconds,
    hints,
    ask,
    length: deal.length,
    scoring: terminal ? 'accuracy' : scoring,
    opponents: opponent && !terminal && !duel ? [opponent] : [],
  };
  return createMatch(
    { settings, rules, deal },
    opponentsIn(settings).map(({ id }) => id),
    startsAt,
  );
}

/** Opens all remaining rounds at once, or the closed homework again. While homework is open, it moves the deadline. */
function openHomework(
  state: Class,
  { type, at, deadline }: Extract<ClassEvent, { deadline: number }>,
): Class {
  if (deadline <= at) throw new Refusal('deadline-in-past');
  if (state.deadline !== null) return { ...state, deadline };
  requireNoneRunning(state);
  const open = (round: Round): Round => {
    if (round.match || round.skipped) return round;
    const plan = { ...round.plan, seconds: 0, opponent: null };
    const match = matchFor({ scoring: 'accuracy', rules: state.rules }, { ...round, plan }, at);
    return { ...round, plan, match, startedAt: at, isHomework: true };
  };
  const reopen = (round: Round): Round =>
    round.match && round.isHomework
      ? { ...round, match: applyEvent(round.match, { type: 'reopen', at, ms: 0 }) }
      : round;

  const rounds = state.rounds.map(type === 'homework' ? open : reopen);
  if (!rounds.some(isRunning))
    throw new Refusal(type === 'homework' ? 'no-homework-left' : 'no-closed-homework');
  return { ...state, rounds, deadline, latest: rounds.findIndex(isRunning) };
}
