import type { Level } from '../match/settings.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type Both, both, type Duel, type DuelRound, otherPlace, PLACES, type Place } from './duel.ts';
import { footprintOf } from './footprint.ts';
import type { DuelRules } from './rules.ts';

// Times in a pair are milliseconds of play since its match started, so a pause or an outage moves none of them.

/** What is fixed for all pairs that play a duel together. */
export interface DuelTerms {
  duel: Duel;
  rules: DuelRules;
}

/** A seat's id, or the level of the AI. */
export type Duellist = { seat: string } | { level: Level };

/** Who made a move: the place's own player, the AI standing in for them, or the clock when their time ran out. */
export type Mover = 'player' | 'stand-in' | 'clock';

export interface Attempt {
  text: string;
  verdict: Verdict;
  by: Mover;
  ms: number;
}

/** What one player has done in one round. */
export interface Work {
  runs: number;
  /** Their latest run of the checks. A push that fails is one too. */
  run: (Attempt & { wasPush: boolean }) | null;
  push: (Omit<Attempt, 'verdict'> & { isModel: boolean; footprint: number }) | null;
  commits: Attempt[];
  /** When they passed the merge, or gave it up. */
  doneMs: number | null;
  /** When they asked for the next round. */
  readyMs: number | null;
}

/** What a round is played on. */
export interface Opening {
  base: string;
  /** The base is the model merge, where it would have been the players' own. */
  fallback: 'unmerged' | 'unfit' | null;
  /** The prepared changes that fit this base. The first is the model change. */
  changes: Both<string[]>;
}

export interface PlayedRound extends Opening {
  startMs: number;
  /** How many lines a change may disturb, and still be small. */
  allowance: number;
  work: Both<Work>;
  firstPush: Place | null;
  /** From when both have the merge. `clean` is the verdict on a merge that git made by itself. */
  pull: { ms: number; clean: Pick<Attempt, 'text' | 'verdict'> | null } | null;
  firstMerge: Place | null;
}

export interface Pair {
  players: Both<Duellist>;
  /** The AI plays for somebody who has gone, until they are back. */
  standIn: Both<boolean>;
  /** Counts each player's moves, so that one that is sent twice is made once. */
  steps: Both<number>;
  /** By the wall clock, for reports: each player's own first and last move. */
  moves: Both<{ firstMoveAt: number; lastMoveAt: number } | null>;
  rounds: PlayedRound[];
}

export type Phase = 'write' | 'push' | 'merge' | 'look-back';

export function openingOf({ base, tickets }: DuelRound, fallback: Opening['fallback'] = null): Opening {
  return { base, fallback, changes: both((place) => tickets[place].changes) };
}

export function freshRound(rules: DuelRules, opening: Opening, startMs: number): PlayedRound {
  const { base, fallback, changes } = opening;
  const largest = Math.max(...changes.flat().map((change) => footprintOf(base, change)));
  return {
    base,
    fallback,
    changes,
    startMs,
    allowance: largest + rules.spareLines,
    work: both(() => ({ runs: 0, run: null, push: null, commits: [], doneMs: null, readyMs: null })),
    firstPush: null,
    pull: null,
    firstMerge: null,
  };
}

export function currentRound({ rounds }: Pair): PlayedRound {
  return rounds.at(-1) as PlayedRound;
}

/** The tickets and checks of the round that a pair is in. */
export function currentTask(duel: Duel, { rounds }: Pair): DuelRound {
  return duel.rounds[rounds.length - 1] as DuelRound;
}

export function phaseOf({ work, pull }: PlayedRound): Phase {
  if (work.some(({ push }) => !push)) return 'write';
  if (!pull) return 'push';
  return work.some(({ doneMs }) => doneMs === null) ? 'merge' : 'look-back';
}

export function isFinished(duel: Duel, pair: Pair): boolean {
  return pair.rounds.length === duel.rounds.length && phaseOf(currentRound(pair)) === 'look-back';
}

export function seatOf({ players }: Pair, place: Place): string | undefined {
  const player = players[place];
  return 'seat' in player ? player.seat : undefined;
}

export function placeOf(pair: Pair, seat: string): Place | undefined {
  return PLACES.find((place) => seatOf(pair, place) === seat);
}

export function isPlayedByAi(pair: Pair, place: Place): boolean {
  return pair.standIn[place] || 'level' in pair.players[place];
}

export function passedCommit({ commits }: Work): Attempt | undefined {
  return commits.find(({ verdict }) => verdict.passed);
}

/** The merge that the next round starts from, if the players made one. */
export function winningMerge({ pull, work, firstMerge }: PlayedRound): string | undefined {
  if (pull?.clean?.verdict.passed) return pull.clean.text;
  return firstMerge === null ? undefined : passedCommit(work[firstMerge])?.text;
}

/** When the clock moves for a player. Only a person who waits for them sets it going. */
export function deadlineOf(rules: DuelRules, pair: Pair, place: Place): number | null {
  const round = currentRound(pair);
  const [mine, theirs] = [round.work[place], round.work[otherPlace(place)]];
  if (isPlayedByAi(pair, otherPlace(place))) return null;
  const after = (waitingSince: number | null | undefined, earliest: number): number | null =>
    waitingSince === null || waitingSince === undefined
      ? null
      : Math.max(earliest, waitingSince + rules.graceMs);

  switch (phaseOf(round)) {
    case 'write':
      return mine.push ? null : after(theirs.push?.ms, round.startMs + rules.writeMs);
    case 'push':
      return round.firstPush === place ? null : (mine.push?.ms ?? 0) + rules.pullMs;
    case 'merge':
      return mine.doneMs === null ? after(theirs.doneMs, (round.pull?.ms ?? 0) + rules.mergeMs) : null;
    case 'look-back':
      return mine.readyMs === null ? after(theirs.readyMs, 0) : null;
  }
}
