import { applyEvent, createMatch, type Match, type MatchEvent } from '../match/match.ts';
import { opponentsIn } from '../match/review.ts';
import { DEFAULT_SETTINGS, LIMITS, type Settings } from '../match/settings.ts';
import { distinctNickname } from '../protocol/nickname.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { RoundPlan } from './plan.ts';

const COUNTDOWN_MS = 3000;

export interface Learner {
  id: string;
  /** In the order of joining, from 0. */
  number: number;
  nickname: string;
  keyHash: string;
  /** Of the code that opens this seat on a new device, once. */
  handBackHash: string | null;
}

export interface Round {
  plan: RoundPlan;
  deal: readonly Puzzle[];
  match: Match | null;
  skipped: boolean;
}

/** A class is a fold over its events, as a match is. */
export interface Class {
  title: string;
  scoring: Settings['scoring'];
  hostHash: string;
  createdAt: number;
  rounds: Round[];
  /** The round that was started last. */
  latest: number | null;
  learners: Learner[];
  joined: number;
  /** Keys that must not make a new seat: of those who were removed, and of devices that were replaced. */
  revoked: string[];
  locked: boolean;
  /** Of the homework, once the rest of the plan has been left open as that. */
  deadline: number | null;
}

export type ClassCreated = Pick<Class, 'title' | 'scoring' | 'hostHash'> & {
  type: 'created';
  at: number;
  rounds: Pick<Round, 'plan' | 'deal'>[];
};

export type ClassEvent = { at: number } & (
  | { type: 'joined'; nickname: string; keyHash: string }
  | { type: 'renamed'; learner: string; nickname: string }
  | { type: 'removed'; learner: string }
  | { type: 'handed-back'; learner: string; codeHash: string }
  | { type: 'reclaimed'; codeHash: string; keyHash: string }
  | { type: 'locked'; locked: boolean }
  | { type: 'started'; round: number }
  | { type: 'skipped'; round: number; skipped: boolean }
  | { type: 'homework'; deadline: number }
  | { type: 'played'; round: number; event: MatchEvent }
);

export function createClass({ title, scoring, hostHash, at, rounds }: ClassCreated): Class {
  return {
    ...{ title, scoring, hostHash, createdAt: at },
    ...{ latest: null, learners: [], joined: 0, revoked: [], locked: false, deadline: null },
    rounds: rounds.map((round) => ({ ...round, match: null, skipped: false })),
  };
}

export function isRunning({ match }: Round): boolean {
  return match !== null && !match.over;
}

export function roundAt({ rounds }: Class, index: number): Round {
  const round = rounds[index];
  if (!round) throw new Refusal('malformed', 'round: this class has no such round');
  return round;
}

export function learnerWith({ learners }: Class, id: string): Learner {
  const learner = learners.find((other) => other.id === id);
  if (!learner) throw new Refusal('malformed', 'learner: this class has no such learner');
  return learner;
}

/** Throws a `Refusal` for an event that is not in order. */
export function applyClassEvent(state: Class, event: ClassEvent): Class {
  const withLearner = (id: string, change: Partial<Learner>): Class => ({
    ...state,
    learners: state.learners.with(state.learners.indexOf(learnerWith(state, id)), {
      ...learnerWith(state, id),
      ...change,
    }),
  });
  const withRound = (index: number, change: Partial<Round>): Class => ({
    ...state,
    rounds: state.rounds.with(index, { ...roundAt(state, index), ...change }),
  });

  switch (event.type) {
    case 'joined':
      return join(state, event.nickname, event.keyHash);
    case 'renamed': {
      const others = state.learners.filter(({ id }) => id !== event.learner);
      return withLearner(event.learner, { nickname: distinctNickname(event.nickname, others) });
    }
    case 'removed':
      return {
        ...state,
        learners: state.learners.filter(({ id }) => id !== event.learner),
        revoked: [...state.revoked, learnerWith(state, event.learner).keyHash],
      };
    case 'handed-back':
      return withLearner(event.learner, { handBackHash: event.codeHash });
    case 'reclaimed': {
      const learner = state.learners.find(({ handBackHash }) => handBackHash === event.codeHash);
      if (!learner) throw new Refusal('wrong-secret', 'That seat code is mistyped, or has been used.');
      return {
        ...withLearner(learner.id, { keyHash: event.keyHash, handBackHash: null }),
        revoked: [...state.revoked, learner.keyHash],
      };
    }
    case 'locked':
      return { ...state, locked: event.locked };
    case 'started': {
      requireNoneRunning(state);
      const match = matchFor(state, unplayed(state, event.round), event.at + COUNTDOWN_MS);
      return { ...withRound(event.round, { match, skipped: false }), latest: event.round };
    }
    case 'skipped':
      unplayed(state, event.round);
      return withRound(event.round, { skipped: event.skipped });
    case 'homework':
      return leaveOpen(state, event.deadline, event.at);
    case 'played': {
      const { match } = roundAt(state, event.round);
      if (!match) throw new Refusal('out-of-turn', 'That round has not been started.');
      const isWork = event.event.type === 'move' || event.event.type === 'hand-in';
      if (isWork && event.at > (state.deadline ?? event.at))
        throw new Refusal('out-of-turn', 'The deadline has passed.');
      const next = withRound(event.round, { match: applyEvent(match, event.event) });
      return next.rounds.some(isRunning) ? next : { ...next, deadline: null };
    }
  }
}

function join(state: Class, nickname: string, keyHash: string): Class {
  const { learners, joined } = state;
  // The same request again, from a device that never got the answer.
  if (learners.some((learner) => learner.keyHash === keyHash)) return state;
  if (state.revoked.includes(keyHash))
    throw new Refusal('seat-gone', 'The host has removed this seat, or handed it to another device.');
  if (state.locked)
    throw new Refusal('not-allowed', 'The host has locked this class. Ask them to unlock it.');
  if (learners.length >= LIMITS.learners)
    throw new Refusal('room-full', `This class is full: it has ${LIMITS.learners} learners.`);
  const learner = {
    ...{ id: `p${joined + 1}`, number: joined, keyHash, handBackHash: null },
    nickname: distinctNickname(nickname, learners),
  };
  return { ...state, learners: [...learners, learner], joined: joined + 1 };
}

function requireNoneRunning(state: Class): void {
  if (state.rounds.some(isRunning)) throw new Refusal('out-of-turn', 'End the running round first.');
}

function unplayed(state: Class, index: number): Round {
  const round = roundAt(state, index);
  if (round.match) throw new Refusal('repeated', 'That round has already been started.');
  return round;
}

function matchFor({ scoring }: Pick<Class, 'scoring'>, { plan, deal }: Round, startsAt: number): Match {
  const { pack, seconds, hints, ask, opponent, terminal } = plan;
  const settings: Settings = {
    ...{ ...DEFAULT_SETTINGS, pack, seconds, hints, ask, length: deal.length },
    scoring: terminal ? 'accuracy' : scoring,
    opponents: opponent && !terminal ? [opponent] : [],
  };
  return createMatch(
    settings,
    deal,
    opponentsIn(settings).map(({ id }) => id),
    startsAt,
  );
}

/** Opens all remaining rounds at once, with no clock and no AI. While they are open, it moves the deadline. */
function leaveOpen(state: Class, deadline: number, at: number): Class {
  if (deadline <= at) throw new Refusal('malformed', 'deadline: must be in the future');
  if (state.deadline !== null) return { ...state, deadline };
  requireNoneRunning(state);
  const rounds = state.rounds.map((round) => {
    if (round.match || round.skipped) return round;
    const plan = { ...round.plan, seconds: 0, opponent: null };
    return { ...round, plan, match: matchFor({ scoring: 'accuracy' }, { ...round, plan }, at) };
  });
  if (!rounds.some(isRunning)) throw new Refusal('not-allowed', 'No round is left for homework.');
  return { ...state, rounds, deadline, latest: rounds.findIndex(isRunning) };
}
