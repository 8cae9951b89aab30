import { applyEvent, type Played } from '../match/match.ts';
import { RULES } from '../match/rules.ts';
import { DEFAULT_SETTINGS, type Level } from '../match/settings.ts';
import { createMatch } from '../match/state.ts';
import type { DealLanguage } from '../puzzle/deal-language.ts';
import { Refusal } from '../refusal.ts';
import { applyRosterEvent, emptyRoster, type Roster, type RosterEvent } from '../roster/roster.ts';
import { type Both, otherPlace, PLACES } from './duel.ts';
import { applyDuelled, type Duelled, type DuelMatch, type NumberedDuel } from './duel-match.ts';
import { type Duellist, type DuelTerms, isFinished, type Pair, seatOf } from './pair.ts';
import { duelScoreOf } from './scoring.ts';

export interface DuelRoomCreated {
  type: 'created';
  at: number;
  language: DealLanguage;
  /** The first duel starts against the AI as soon as somebody is seated. */
  opponent?: Level | undefined;
  /** The id of the first duel, if one was asked for. */
  duel?: string | undefined;
}

export type DuelRoomEvent =
  | RosterEvent
  | Played
  | Duelled
  | ({ type: 'started'; at: number; startsAt: number; players: Both<Duellist> } & DuelTerms);

/** A room for two, which holds one duel at a time. */
export interface DuelRoom extends Omit<DuelRoomCreated, 'type' | 'at'> {
  roster: Roster;
  /** The duels before the latest. */
  earlier: NumberedDuel[];
  /** The running duel, or else the last one. Its `number` counts from 1. */
  latest: NumberedDuel | null;
  /** The duels that each seat has won. The AI's stand under an empty id. */
  wins: Record<string, number>;
}

export function createDuelRoom({ language, opponent, duel }: DuelRoomCreated): DuelRoom {
  return { language, opponent, duel, roster: emptyRoster(), earlier: [], latest: null, wins: {} };
}

export function duelsOf({ earlier, latest }: DuelRoom): NumberedDuel[] {
  return latest ? [...earlier, latest] : earlier;
}

export function runningDuel({ latest }: DuelRoom): NumberedDuel | null {
  return latest && !isFinished(latest.match.duel, latest.match.pairs[0] as Pair) ? latest : null;
}

/** Throws a `Refusal` for an event that is not in order. */
export function applyDuelRoomEvent(room: DuelRoom, event: DuelRoomEvent): DuelRoom {
  switch (event.type) {
    case 'started': {
      if (runningDuel(room)) throw new Refusal('duel-running');
      const { at, startsAt, duel, rules, players } = event;
      const settings = { ...DEFAULT_SETTINGS, seconds: 0 };
      const clock = createMatch({ settings, rules: RULES, deal: [] }, [], startsAt);
      const earlier = duelsOf(room);
      const number = earlier.length + 1;
      const paired: Duelled = { type: 'duelled', at, round: number, event: { type: 'paired', players } };
      const match = applyDuelled({ duel, rules, pairs: [] }, clock, paired);
      return { ...room, earlier, latest: { match, clock, number } };
    }
    case 'played':
    case 'duelled': {
      const { latest } = room;
      if (latest?.number !== event.round) throw new Refusal('duel-over');
      if (event.type === 'played')
        return { ...room, latest: { ...latest, clock: applyEvent(latest.clock, event.event) } };
      const match = applyDuelled(latest.match, latest.clock, event);
      const next = { ...room, latest: { ...latest, match } };
      return runningDuel(room) && !runningDuel(next) ? { ...next, wins: withWin(room.wins, match) } : next;
    }
    default: {
      const roster = applyRosterEvent(room.roster, event);
      const isFull = roster.seats.length > PLACES.length || runningDuel(room);
      if (roster.joined > room.roster.joined && isFull) throw new Refusal('room-full');
      return { ...room, roster };
    }
  }
}

function withWin(wins: DuelRoom['wins'], { rules, pairs }: DuelMatch): DuelRoom['wins'] {
  const pair = pairs[0] as Pair;
  const winner = PLACES.find(
    (place) => duelScoreOf(rules, pair, place) > duelScoreOf(rules, pair, otherPlace(place)),
  );
  if (winner === undefined) return wins;
  const id = seatOf(pair, winner) ?? '';
  return { ...wins, [id]: (wins[id] ?? 0) + 1 };
}
