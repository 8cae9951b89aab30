import { type DuelDebrief, duelDebriefOf, type PairRow, pairRows, stationCounts } from '../duel/overview.ts';
import { deadlineOf, hasStarted } from '../match/clock.ts';
import { judgedOf } from '../match/racer.ts';
import { type ChunkReview, opponentsIn, type PuzzleReview, type Review, reviewFor } from '../match/review.ts';
import { DEFAULT_SETTINGS } from '../match/settings.ts';
import type { Match } from '../match/state.ts';
import { type View, viewFor } from '../match/view.ts';
import { firstFile } from '../puzzle/puzzle.ts';
import { isUnrecognised } from '../puzzle/verdict.ts';
import { progressOf, type RoomSnapshot, type SeatSnapshot } from '../race/snapshot.ts';
import { Refusal } from '../refusal.ts';
import type { Seat } from '../roster/roster.ts';
import { type Class, isRunning, type Round, roundAt } from './class.ts';
import { type Debrief, debriefOf } from './debrief.ts';
import type { RoundPlan } from './plan.ts';
import {
  areReviewsOpen,
  type Cell,
  cellsOf,
  hasEntered,
  landedBy,
  mayReview,
  type Place,
  roundOf,
  scoreOf,
  titlesOf,
  topPlaces,
} from './progress.ts';
import { taskId } from './task.ts';

// What each of the three audiences may see. Every field is copied by name.

/** A room's state as one learner may see it: their own seat, the leaders and the AI. */
export interface LearnerView extends RoomSnapshot {
  title: string;
  rounds: { title: string; state: RoundState; scored: boolean; reviewable: boolean; isDuel?: true }[];
  /** Over all rounds that count. */
  total: number;
  deadline: number | null;
  /** Present in a course. `reviewsAt` is null where reviews stay closed. */
  course?: { isAttempt: boolean; reviewsAt: number | null };
  /** In a terminal round: what to export, and the code to hand it in with. */
  tasks: {
    code: string;
    puzzles: { id: string; pack?: string; path: string; cell: Cell; unrecognised?: true }[];
  } | null;
}

export type RoundState = 'waiting' | 'skipped' | 'running' | 'over';

/** Times are 0 where there is none. */
export interface RoundView extends Pick<RoundPlan, 'title' | 'seconds' | 'scored' | 'terminal'> {
  state: RoundState;
  isHomework: boolean;
  /** The title of its duel, if it is one. */
  duel?: string;
  startsAt: number;
  endsAt: number;
  pausedAt: number;
}

/** Which puzzle of which round is being looked at. */
export interface Focus {
  round: number;
  pr: number | null;
  /** The projector shows one chunk at a time. In a duel, this is the pair that is shown. */
  chunk?: number;
}

export interface ProjectorView {
  title: string;
  /** Goes after the code in the class's link, which then works on a network that has sent too many wrong codes. */
  invite: string;
  locked: boolean;
  deadline: number | null;
  learners: number;
  rounds: RoundView[];
  latest: number | null;
  /** How many learners have landed 0, 1, 2… of the latest round's puzzles. */
  landed: number[];
  /** If that round is a duel, how many are at each of its stations. */
  stations?: number[];
  opponentLanded: number | null;
  top: { place: number; nickname: string; score: number }[];
  /** Only what the host has revealed. */
  debrief: Debrief | null;
  debriefChunk: number;
  duelDebrief?: DuelDebrief;
}

export interface ConsoleView
  extends Pick<ProjectorView, 'title' | 'invite' | 'locked' | 'deadline' | 'debrief' | 'duelDebrief'>,
    Pick<Class, 'course'> {
  rounds: (RoundView & { notes: string; pack: string; puzzles: string[] })[];
  focus: Focus;
  revealed: Focus | null;
  learners: {
    id: string;
    nickname: string;
    /** In a course, the student's name. */
    name?: string;
    connected: boolean;
    score: number;
    extraMs: number;
    cells: Cell[];
  }[];
  /** Of the round in focus, if it is a duel. */
  pairs?: PairRow[];
  /** Why the last write failed, until one succeeds. */
  storageFailure: string;
  /** Whether the host has paused the round. A storage failure stops the clock too. */
  paused: boolean;
  /** When somebody was last kept out because their network had sent too many wrong codes, or 0. */
  turnedAwayAt: number;
  /** The packs whose answers nobody can read in an ordinary room. */
  classOnlyPacks: string[];
}

/** The part of a console that no stored event decides. */
export type ConsoleExtras = Omit<
  ConsoleView,
  'title' | 'locked' | 'deadline' | 'debrief' | 'duelDebrief' | 'rounds' | 'learners' | 'pairs' | 'course'
>;

function stateOf(round: Round): RoundState {
  if (round.match) return isRunning(round) ? 'running' : 'over';
  return round.skipped ? 'skipped' : 'waiting';
}

function roundView(round: Round): RoundView {
  const { title, seconds, scored, terminal } = round.plan;
  return {
    title,
    seconds,
    scored,
    terminal,
    state: stateOf(round),
    isHomework: round.isHomework,
    duel: round.duel?.duel.title,
    startsAt: round.match?.startsAt ?? 0,
    endsAt: round.match?.endsAt ?? 0,
    pausedAt: round.match?.pausedAt ?? 0,
  };
}

/** `leaders` are the running round's, worked out once for all learners. */
export function learnerView(
  state: Class,
  me: Seat,
  {
    leaders,
    room,
    personalCode,
    stalled,
  }: { leaders: readonly Place[]; room: string; personalCode: string; stalled: boolean },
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
      nickname,
      level: level ?? '',
      ready: true,
      connected: true,
      ...progressOf(match?.racers[id]),
      landed: round ? landedBy(round, id) : 0,
    },
  ]);
  const cells = round?.plan.terminal && cellsOf(round, me.id, now);
  return {
    mode: 'class',
    lesson: '',
    host: '',
    changedAt: now,
    title: state.title,
    deadline: state.deadline,
    course: state.course && { isAttempt: state.course.isAttempt, reviewsAt: state.reviewsAt },
    phase: !match ? 'lobby' : hasStarted(match, now) ? 'racing' : 'countdown',
    stalled,
    finished: state.rounds.filter((other) => other.match?.over).length,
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
      scored: other.plan.scored,
      reviewable: mayReview(state, other, me.id, now),
      isDuel: other.duel && true,
    })),
    tasks: cells
      ? {
          code: personalCode,
          puzzles: round.deal.map((puzzle, pr) => ({
            id: state.course ? taskId(room, index ?? 0, pr) : puzzle.id,
            pack: puzzle.pack,
            path: firstFile(puzzle).path,
            cell: cells[pr] ?? '',
            unrecognised:
              (cells[pr] === 'stuck' &&
                isUnrecognised(round.match?.racers[me.id]?.plays[pr]?.[0]?.attempts.at(-1)?.report)) ||
              undefined,
          })),
        }
      : null,
  };
}

/** A learner's own answers, beside the AI's, and nobody else's. */
export function learnerReview(state: Class, { id, nickname }: Seat, index: number, now: number): Review {
  const round = roundAt(state, index);
  const { match } = round;
  if (!match || round.duel || !mayReview(state, round, id, now)) throw new Refusal('no-review');
  const review = reviewFor(
    match,
    id,
    [{ id, nickname, level: null }, ...opponentsIn(match.settings)],
    index + 1,
  );
  if (!state.course?.isAttempt) return review;
  // An extension can open the attempt again, so a puzzle is shown only once its first tries are spent.
  const isSpent = ({ attempts }: ChunkReview): boolean => judgedOf(attempts).length > 0;
  const landed = round.plan.terminal ? 0 : landedBy(round, id);
  const isShown = ({ chunks }: PuzzleReview, pr: number): boolean =>
    pr < landed || (chunks.length > 0 && chunks.every(isSpent));
  return { ...review, puzzles: review.puzzles.filter(isShown) };
}

/** A learner's puzzle. Its explanations are part of the review, and wait for it. */
export function learnerPuzzle(state: Class, match: Match, learnerId: string, now: number): View {
  const view = viewFor(match, learnerId, now);
  if (areReviewsOpen(state, now)) return view;
  return { ...view, chunks: view.chunks.map((chunk) => ({ ...chunk, explanation: null })) };
}

function duelDebriefAt(state: Class, { round, pr, chunk }: Focus): DuelDebrief | undefined {
  const { duel } = roundAt(state, round);
  return duel && pr !== null ? duelDebriefOf(duel, round, pr, chunk) : undefined;
}

export function projectorView(state: Class, revealed: Focus | null, invite: string): ProjectorView {
  const { title, deadline, latest } = state;
  const { seats, locked } = state.roster;
  const round = latest === null ? undefined : state.rounds[latest];
  const counts = seats.flatMap(({ id }) => (round && hasEntered(round, id) ? [landedBy(round, id)] : []));
  const [opponent] = round?.match ? opponentsIn(round.match.settings) : [];
  const isShown = revealed && roundAt(state, revealed.round).match?.over;
  return {
    title,
    locked,
    deadline,
    latest,
    invite,
    learners: seats.length,
    rounds: state.rounds.map(roundView),
    landed: round
      ? [...titlesOf(round), null].map((_, step) => counts.filter((count) => count === step).length)
      : [],
    stations: round?.duel && stationCounts(round.duel),
    opponentLanded: round && opponent ? landedBy(round, opponent.id) : null,
    top: topPlaces(state, state.rounds).map(({ place, learner, score }) => ({
      place,
      score,
      nickname: learner.nickname,
    })),
    debrief: isShown ? debriefOf(state, revealed.round, revealed.pr ?? 0) : null,
    debriefChunk: revealed?.chunk ?? 0,
    duelDebrief: isShown ? duelDebriefAt(state, revealed) : undefined,
  };
}

export function consoleView(
  state: Class,
  live: ConsoleExtras,
  isConnected: (id: string) => boolean,
  now: number,
  nameOf: (seat: Seat) => string | undefined = () => undefined,
): ConsoleView {
  const { title, deadline, course } = state;
  const { seats, locked } = state.roster;
  const round = roundAt(state, live.focus.round);
  return {
    title,
    locked,
    deadline,
    course,
    ...live,
    rounds: state.rounds.map((other) => ({
      ...roundView(other),
      notes: other.plan.notes,
      pack: other.plan.pack,
      puzzles: titlesOf(other),
    })),
    learners: seats.map(({ id, nickname }, index) => ({
      id,
      nickname,
      name: nameOf(seats[index] as Seat),
      connected: isConnected(id),
      score: scoreOf(state.rounds, id),
      extraMs: round.match?.racers[id]?.extraMs ?? 0,
      // Somebody who has left their homework for tomorrow is not stuck.
      cells: cellsOf(round, id, isConnected(id) ? now : 0),
    })),
    debrief: live.focus.pr === null ? null : debriefOf(state, live.focus.round, live.focus.pr),
    duelDebrief: duelDebriefAt(state, live.focus),
    pairs:
      round.duel &&
      pairRows(round.duel, (id) => {
        const seat = seats.find((other) => other.id === id);
        return seat && { nickname: seat.nickname, connected: isConnected(id) };
      }),
  };
}
