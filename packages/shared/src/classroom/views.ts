import { deadlineOf } from '../match/clock.ts';
import { opponentsIn } from '../match/review.ts';
import { DEFAULT_SETTINGS } from '../match/settings.ts';
import { progressOf, type RoomSnapshot, type SeatSnapshot } from '../protocol/state.ts';
import { type Class, isRunning, type Learner, type Round, roundAt } from './class.ts';
import { type Debrief, debriefOf } from './debrief.ts';
import type { RoundPlan } from './plan.ts';
import {
  type Cell,
  cellsOf,
  landedBy,
  mayReview,
  type Place,
  roundOf,
  scoreOf,
  topPlaces,
} from './progress.ts';

// What each of the three audiences may see. Every field is copied by name.

/** A room's state as one learner may see it: their own seat, the leaders and the AI. */
export interface LearnerView extends RoomSnapshot {
  title: string;
  rounds: { title: string; state: RoundState; reviewable: boolean }[];
  /** Over all rounds that count. */
  total: number;
  deadline: number | null;
  /** In a terminal round: what to export, and the code to hand it in with. */
  tasks: { code: string; puzzles: { id: string; pack?: string; path: string; cell: Cell }[] } | null;
}

export type RoundState = 'waiting' | 'skipped' | 'running' | 'over';

/** Times are 0 where there is none. */
export interface RoundView extends Pick<RoundPlan, 'title' | 'seconds' | 'scored' | 'terminal'> {
  state: RoundState;
  startsAt: number;
  endsAt: number;
  pausedAt: number;
}

/** Which puzzle of which round is being looked at. */
export interface Focus {
  round: number;
  pr: number | null;
}

export interface ProjectorView {
  title: string;
  locked: boolean;
  deadline: number | null;
  learners: number;
  rounds: RoundView[];
  latest: number | null;
  /** How many learners have landed 0, 1, 2… of the latest round's puzzles. */
  landed: number[];
  opponentLanded: number | null;
  top: { place: number; nickname: string; score: number }[];
  /** Only what the host has revealed. */
  debrief: Debrief | null;
}

export interface ConsoleView extends Pick<ProjectorView, 'title' | 'locked' | 'deadline' | 'debrief'> {
  rounds: (RoundView & { notes: string; puzzles: string[] })[];
  focus: Focus;
  revealed: Focus | null;
  learners: {
    id: string;
    nickname: string;
    connected: boolean;
    score: number;
    extraMs: number;
    cells: Cell[];
  }[];
  /** Why the last write failed, until one succeeds. */
  storageFailure: string;
}

function stateOf(round: Round): RoundState {
  if (round.match) return isRunning(round) ? 'running' : 'over';
  return round.skipped ? 'skipped' : 'waiting';
}

function roundView(round: Round): RoundView {
  const { title, seconds, scored, terminal } = round.plan;
  return {
    ...{ title, seconds, scored, terminal, state: stateOf(round) },
    startsAt: round.match?.startsAt ?? 0,
    endsAt: round.match?.endsAt ?? 0,
    pausedAt: round.match?.pausedAt ?? 0,
  };
}

/** `leaders` are the running round's, worked out once for all learners. */
export function learnerView(
  state: Class,
  me: Learner,
  leaders: readonly Place[],
  personalCode: string,
  now: number,
): LearnerView {
  const index = roundOf(state, me.id);
  const round = index === null ? undefined : state.rounds[index];
  const match = round?.match;
  const shown = [
    ...[me, ...leaders.map(({ learner }) => learner)].map(({ id, nickname }) => ({
      id,
      nickname,
      level: null,
    })),
    ...(match ? opponentsIn(match.settings) : []),
  ];
  const seats = shown.map(({ id, nickname, level }): [string, SeatSnapshot] => [
    id,
    {
      ...{ nickname, level: level ?? '', ready: true, connected: true },
      ...progressOf(match?.racers[id]),
      landed: round ? landedBy(round, id) : 0,
    },
  ]);
  const cells = round?.plan.terminal && cellsOf(round, me.id, now);
  return {
    ...{ mode: 'class', lesson: '', host: '', changedAt: now, title: state.title, deadline: state.deadline },
    phase: !match ? 'lobby' : (match.pausedAt ?? now) < match.startsAt ? 'countdown' : 'racing',
    round: index === null ? 0 : index + 1,
    settings: match?.settings ?? DEFAULT_SETTINGS,
    seats: Object.fromEntries(seats),
    length: match?.deal.length ?? 0,
    startsAt: match?.startsAt ?? 0,
    endsAt: (match && deadlineOf(match, match.racers[me.id])) ?? 0,
    pausedAt: match?.pausedAt ?? 0,
    total: scoreOf(state.rounds, me.id),
    rounds: state.rounds.map((other) => ({
      title: other.plan.title,
      state: stateOf(other),
      reviewable: mayReview(state, other, me.id),
    })),
    tasks: cells
      ? {
          code: personalCode,
          puzzles: round.deal.map(({ id, pack, path }, pr) => ({ id, pack, path, cell: cells[pr] ?? '' })),
        }
      : null,
  };
}

export function projectorView(state: Class, revealed: Focus | null): ProjectorView {
  const { title, locked, deadline, latest } = state;
  const round = latest === null ? undefined : state.rounds[latest];
  const counts = state.learners.flatMap(({ id }) => (round?.match?.racers[id] ? [landedBy(round, id)] : []));
  const [opponent] = round?.match ? opponentsIn(round.match.settings) : [];
  const shown = revealed && roundAt(state, revealed.round);
  return {
    ...{ title, locked, deadline, latest, learners: state.learners.length },
    rounds: state.rounds.map(roundView),
    landed: round
      ? [...round.deal, null].map((_, step) => counts.filter((count) => count === step).length)
      : [],
    opponentLanded: round && opponent ? landedBy(round, opponent.id) : null,
    top: topPlaces(state, state.rounds).map(({ place, learner, score }) => ({
      place,
      score,
      nickname: learner.nickname,
    })),
    debrief: shown?.match?.over ? debriefOf(state, shown, revealed?.pr ?? 0) : null,
  };
}

export function consoleView(
  state: Class,
  live: Pick<ConsoleView, 'focus' | 'revealed' | 'storageFailure'>,
  isConnected: (id: string) => boolean,
  now: number,
): ConsoleView {
  const { title, locked, deadline } = state;
  const round = roundAt(state, live.focus.round);
  return {
    ...{ title, locked, deadline, ...live },
    rounds: state.rounds.map((other) => ({
      ...roundView(other),
      notes: other.plan.notes,
      puzzles: other.deal.map((puzzle) => puzzle.title),
    })),
    learners: state.learners.map(({ id, nickname }) => ({
      ...{ id, nickname, connected: isConnected(id), score: scoreOf(state.rounds, id) },
      extraMs: round.match?.racers[id]?.extraMs ?? 0,
      // Somebody who has left their homework for tomorrow is not stuck.
      cells: cellsOf(round, id, isConnected(id) ? now : 0),
    })),
    debrief: live.focus.pr === null ? null : debriefOf(state, round, live.focus.pr),
  };
}
