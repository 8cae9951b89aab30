import type { Level } from '../match/settings.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type Both, both, type DuelRound, otherPlace, type Place, type Ticket } from './duel.ts';
import type { NumberedDuel, Position } from './duel-match.ts';
import {
  currentRound,
  currentTask,
  type DuelTerms,
  deadlineOf,
  isFinished,
  type Mover,
  type Opening,
  type Pair,
  type Phase,
  type PlayedRound,
  passedCommit,
  phaseOf,
  seatOf,
  type Work,
} from './pair.ts';
import type { DuelRules } from './rules.ts';
import { duelScoreOf, type Points, pointsOf } from './scoring.ts';

// Every field is copied by name. In each `Both` of a view, the viewer comes first and their partner second.

/** Where a player stands within a round. */
export type Standing = 'writing' | 'pushed' | 'rejected' | 'merging' | 'fixing' | 'merged' | 'gave-up';

/** What a partner, or a class's host, may see of a player at any time. It holds no code. */
export interface Progress {
  /** Empty for the AI, and for somebody who has left. */
  nickname: string;
  level: Level | null;
  standIn: boolean;
  connected: boolean;
  standing: Standing;
  /** Of their ticket's checks, at their latest run. */
  passing: number;
  checks: number;
  runs: number;
  ready: boolean;
  score: number;
  title: string;
  branch: string;
}

export interface TicketView extends Pick<Ticket, 'title' | 'branch' | 'text'> {
  checks: { name: string }[];
}

export interface SideLookBack extends Pick<Ticket, 'title' | 'branch'> {
  change: { text: string; isModel: boolean; by: Mover } | null;
  /** Their last commit. */
  merge: { text: string; verdict: Verdict; by: Mover; commits: number } | null;
  isFirstPush: boolean;
  isFirstMerge: boolean;
  points: Points;
}

/** A round that is over. */
export interface LookBack extends Pick<Opening, 'base' | 'fallback'>, Pick<DuelRound, 'merged' | 'why'> {
  sides: Both<SideLookBack>;
  clean: { text: string; passed: boolean } | null;
}

export interface MergeView {
  remote: string;
  ticket: TicketView;
  /** On their latest commit, or else on the merge that git made by itself. */
  verdict: Verdict | null;
  /** The text that the verdict is on. */
  judged: string | null;
  commits: number;
  isFirst: boolean;
}

/** What one player may see: never a check's source, a prepared change, or the partner's code before the merge. */
export interface DuelView extends Pick<PlayedRound, 'base' | 'fallback' | 'allowance'> {
  /** Which of the room's matches it is. */
  match: number;
  title: string;
  path: string;
  rules: DuelRules;
  /** From 0. */
  round: number;
  rounds: number;
  phase: Phase;
  /** Nothing more can be played. */
  over: boolean;
  step: number;
  /** On the room's clock, and 0 where there is none. */
  startsAt: number;
  endsAt: number;
  pausedAt: number;
  deadlines: Both<number>;
  players: Both<Progress>;
  ticket: TicketView;
  /** Those of the base. */
  checks: { name: string }[];
  run: { text: string; verdict: Verdict; wasPush: boolean } | null;
  push: { text: string; isModel: boolean; by: Mover; isFirst: boolean } | null;
  merge: MergeView | null;
  /** Of every round that is over, between rounds and at the end. */
  lookBacks: LookBack[];
}

/** What a room knows of a seat. Undefined for one that is gone. */
export type SeatLookup = (seat: string) => { nickname: string; connected: boolean } | undefined;

function standingOf(round: PlayedRound, place: Place): Standing {
  const work = round.work[place];
  if (!work.push) return 'writing';
  if (!round.pull) return round.firstPush === place ? 'pushed' : 'rejected';
  if (work.doneMs === null) return work.commits.length || round.pull.clean ? 'fixing' : 'merging';
  return round.pull.clean?.verdict.passed || passedCommit(work) ? 'merged' : 'gave-up';
}

export function progressOf(
  { duel, rules }: DuelTerms,
  pair: Pair,
  place: Place,
  seats: SeatLookup,
): Progress {
  const player = pair.players[place];
  const seat = seats(seatOf(pair, place) ?? '');
  const round = currentRound(pair);
  const { run, runs, push, readyMs } = round.work[place];
  const { title, branch, checks } = currentTask(duel, pair).tickets[place];
  const passing = run?.verdict.checks.slice(0, checks.length).filter(({ failure }) => !failure).length;
  return {
    nickname: seat?.nickname ?? '',
    level: 'level' in player ? player.level : null,
    standIn: pair.standIn[place],
    connected: 'level' in player || (seat?.connected ?? false),
    standing: standingOf(round, place),
    passing: push ? checks.length : (passing ?? 0),
    checks: checks.length,
    runs,
    ready: readyMs !== null,
    score: duelScoreOf(rules, pair, place),
    title,
    branch,
  };
}

function ticketView({ title, branch, text, checks }: Ticket): TicketView {
  return { title, branch, text, checks: checks.map(({ name }) => ({ name })) };
}

function lastCommitOf({ commits }: Work): SideLookBack['merge'] {
  const last = commits.at(-1);
  return last ? { text: last.text, verdict: last.verdict, by: last.by, commits: commits.length } : null;
}

export function lookBackAt({ duel, rules }: DuelTerms, pair: Pair, index: number, viewer: Place): LookBack {
  const round = pair.rounds[index] as PlayedRound;
  const { tickets, merged, why } = duel.rounds[index] as DuelRound;
  const clean = round.pull?.clean;
  return {
    base: round.base,
    fallback: round.fallback,
    merged,
    why,
    clean: clean ? { text: clean.text, passed: clean.verdict.passed } : null,
    sides: both((side) => {
      const place = side ? otherPlace(viewer) : viewer;
      // A round that was ended before its merge may be reopened.
      const push = side && !round.pull ? null : round.work[place].push;
      return {
        title: tickets[place].title,
        branch: tickets[place].branch,
        change: push && { text: push.text, isModel: push.isModel, by: push.by },
        merge: lastCommitOf(round.work[place]),
        isFirstPush: round.firstPush === place,
        isFirstMerge: round.firstMerge === place,
        points: pointsOf(rules, round, place),
      };
    }),
  };
}

export function duelViewFor(
  { match, clock, number }: NumberedDuel,
  { pair, place }: Position,
  seats: SeatLookup,
): DuelView {
  const { duel, rules } = match;
  const round = currentRound(pair);
  const task = currentTask(duel, pair);
  const partner = otherPlace(place);
  const sides = both((side) => (side ? partner : place));
  const { run, push, commits } = round.work[place];
  const judged = commits.at(-1) ?? round.pull?.clean;
  const phase = clock.over ? 'look-back' : phaseOf(round);
  const onClock = (ms: number | null): number => (ms === null || clock.over ? 0 : clock.startsAt + ms);
  return {
    match: number,
    title: duel.title,
    path: duel.path,
    rules,
    round: pair.rounds.length - 1,
    rounds: duel.rounds.length,
    phase,
    over: clock.over || isFinished(duel, pair),
    step: pair.steps[place],
    startsAt: clock.startsAt,
    endsAt: clock.endsAt ?? 0,
    pausedAt: clock.pausedAt ?? 0,
    deadlines: both((side) => onClock(deadlineOf(rules, pair, sides[side]))),
    players: both((side) => progressOf(match, pair, sides[side], seats)),
    base: round.base,
    fallback: round.fallback,
    allowance: round.allowance,
    ticket: ticketView(task.tickets[place]),
    checks: task.checks.map(({ name }) => ({ name })),
    run: run && { text: run.text, verdict: run.verdict, wasPush: run.wasPush },
    push: push && { text: push.text, isModel: push.isModel, by: push.by, isFirst: round.firstPush === place },
    merge: round.pull && {
      remote: round.work[partner].push?.text ?? '',
      ticket: ticketView(task.tickets[partner]),
      verdict: judged?.verdict ?? null,
      judged: judged?.text ?? null,
      commits: commits.length,
      isFirst: round.firstMerge === place,
    },
    lookBacks: phase === 'look-back' ? pair.rounds.map((_, at) => lookBackAt(match, pair, at, place)) : [],
  };
}
