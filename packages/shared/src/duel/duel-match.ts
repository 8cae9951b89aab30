import type { Match } from '../match/state.ts';
import { Refusal } from '../refusal.ts';
import type { Both, DuelRound, Place } from './duel.ts';
import { afterMove, checkMove, type JudgedMove, replaced } from './moves.ts';
import {
  currentRound,
  type Duellist,
  type DuelTerms,
  freshRound,
  isFinished,
  type Opening,
  openingOf,
  type Pair,
  placeOf,
  seatOf,
} from './pair.ts';

/** One duel, and all the pairs that play it: one in a duel room, and many in a class. */
export interface DuelMatch extends DuelTerms {
  pairs: Pair[];
}

/** A duel is timed by a match without puzzles, so it is paused, ended and recovered as any match is. */
export type DuelClock = Match;

/** A duel with its clock, and the `round` that its room's log knows it by. */
export interface NumberedDuel {
  match: DuelMatch;
  clock: DuelClock;
  number: number;
}

export type PairEvent =
  | { type: 'paired'; players: Both<Duellist> }
  | ({ type: 'move'; pair: number } & JudgedMove)
  | { type: 'stand-in'; pair: number; place: Place; standIn: boolean }
  /** The next round begins. */
  | ({ type: 'opened'; pair: number } & Opening);

/** How a room's log holds an event of one of its duels. */
export interface Duelled {
  type: 'duelled';
  at: number;
  round: number;
  event: PairEvent;
}

export interface Position {
  index: number;
  pair: Pair;
  place: Place;
}

export function positionOf({ pairs }: DuelMatch, seat: string): Position | undefined {
  for (const [index, pair] of pairs.entries()) {
    const place = placeOf(pair, seat);
    if (place !== undefined) return { index, pair, place };
  }
  return undefined;
}

export function checkDuelClock({ over, pausedAt, startsAt }: DuelClock, at: number): void {
  if (over) throw new Refusal('duel-over');
  if (pausedAt !== null) throw new Refusal('paused');
  if (at < startsAt) throw new Refusal('not-started');
}

export function isDueToOpen({ duel }: DuelTerms, pair: Pair): boolean {
  return !isFinished(duel, pair) && currentRound(pair).work.every(({ readyMs }) => readyMs !== null);
}

/** The one way that a duel changes, for people and the AI alike. Throws a `Refusal` for an illegal event. */
export function applyDuelled(match: DuelMatch, clock: DuelClock, { at, event }: Duelled): DuelMatch {
  const { duel, rules, pairs } = match;
  if (clock.over) throw new Refusal('duel-over');
  const ms = Math.max(0, (clock.pausedAt ?? at) - clock.startsAt);
  if (event.type === 'paired') return { ...match, pairs: [...pairs, newPair(match, event.players, ms)] };

  const pair = pairs[event.pair];
  if (!pair) throw new Refusal('not-in-duel');
  const changed = (change: Partial<Pair>): DuelMatch => ({
    ...match,
    pairs: pairs.with(event.pair, { ...pair, ...change }),
  });
  switch (event.type) {
    case 'stand-in':
      return changed({ standIn: replaced(pair.standIn, event.place, event.standIn) });
    case 'opened':
      if (!isDueToOpen(match, pair)) throw new Refusal('wrong-phase');
      return changed({ rounds: [...pair.rounds, freshRound(rules, event, ms)] });
    case 'move': {
      const { place, step, by } = event;
      checkDuelClock(clock, at);
      checkMove(duel, pair, place, event);
      const times = { firstMoveAt: pair.moves[place]?.firstMoveAt ?? at, lastMoveAt: at };
      return changed({
        steps: replaced(pair.steps, place, step + 1),
        moves: by === 'player' ? replaced(pair.moves, place, times) : pair.moves,
        rounds: pair.rounds.with(-1, afterMove(currentRound(pair), event, ms)),
      });
    }
  }
}

function newPair(match: DuelMatch, players: Both<Duellist>, ms: number): Pair {
  const first = freshRound(match.rules, openingOf(match.duel.rounds[0] as DuelRound), ms);
  const pair: Pair = {
    players,
    standIn: [false, false],
    steps: [0, 0],
    moves: [null, null],
    rounds: [first],
  };
  if ([seatOf(pair, 0), seatOf(pair, 1)].some((seat) => seat && positionOf(match, seat)))
    throw new Refusal('nothing-to-enter');
  return pair;
}
