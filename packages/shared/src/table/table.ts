import { applyEvent, createMatch, type Match, type MatchEvent } from '../match/match.ts';
import { type Entrant, opponentsIn } from '../match/review.ts';
import { LIMITS, type Settings } from '../match/settings.ts';
import type { RoomRequest } from '../protocol/messages.ts';
import { distinctNickname } from '../protocol/nickname.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { RoomSnapshot } from '../protocol/state.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';

/** A person's place in a room, which outlives their connection. */
export interface Seat {
  id: string;
  nickname: string;
  /** Of the secret that opens this seat again. */
  keyHash: string;
}

/** What is stored of a room for races, lessons or practice: a fold over its events. */
export interface Table {
  mode: RoomSnapshot['mode'];
  request: RoomRequest;
  settings: Settings;
  seats: Seat[];
  /** How many seats there have ever been. */
  seated: number;
  /** How many matches have been started. */
  round: number;
  /** The running match, or else the last one. */
  match: Match | null;
  entrants: Entrant[];
}

export type TableCreated = Pick<Table, 'mode' | 'request' | 'settings'> & { type: 'created'; at: number };

export type TableEvent = { at: number } & (
  | { type: 'seated'; nickname: string; keyHash: string }
  | { type: 'renamed'; seat: string; nickname: string }
  | { type: 'unseated'; seats: string[] }
  | { type: 'settings'; change: Partial<Settings> }
  | { type: 'started'; deal: readonly Puzzle[]; startsAt: number }
  | { type: 'played'; round: number; event: MatchEvent }
);

export function createTable({ mode, request, settings }: TableCreated): Table {
  return { mode, request, settings, seats: [], seated: 0, round: 0, match: null, entrants: [] };
}

export function runningMatch({ match }: Table): Match | undefined {
  return match && !match.over ? match : undefined;
}

export function requireLobby(table: Table): void {
  if (runningMatch(table)) throw new Refusal('out-of-turn', 'That has to wait until the race is over.');
}

/** Throws a `Refusal` for an event that is not in order. */
export function applyTableEvent(table: Table, event: TableEvent): Table {
  const { seats, settings } = table;
  switch (event.type) {
    case 'seated': {
      if (seats.some(({ keyHash }) => keyHash === event.keyHash)) return table;
      const capacity = table.mode === 'race' ? LIMITS.racers - settings.opponents.length : 1;
      if (seats.length >= capacity) throw new Refusal('room-full', 'This room is full.');
      const seated = table.seated + 1;
      const seat = {
        id: `p${seated}`,
        nickname: distinctNickname(event.nickname, seats),
        keyHash: event.keyHash,
      };
      return { ...table, seated, seats: [...seats, seat] };
    }
    case 'renamed': {
      requireLobby(table);
      const nickname = distinctNickname(
        event.nickname,
        seats.filter(({ id }) => id !== event.seat),
      );
      return {
        ...table,
        seats: seats.map((seat) => (seat.id === event.seat ? { ...seat, nickname } : seat)),
      };
    }
    case 'unseated':
      return { ...table, seats: seats.filter(({ id }) => !event.seats.includes(id)) };
    case 'settings': {
      requireLobby(table);
      const changed = { ...settings, ...event.change };
      if (seats.length + changed.opponents.length > LIMITS.racers)
        throw new Refusal('room-full', `A race has at most ${LIMITS.racers} racers, the AI included.`);
      return { ...table, settings: changed };
    }
    case 'started': {
      requireLobby(table);
      const entrants = [
        ...seats.map(({ id, nickname }) => ({ id, nickname, level: null })),
        ...opponentsIn(settings),
      ];
      const match = createMatch(
        settings,
        event.deal,
        entrants.map(({ id }) => id),
        event.startsAt,
      );
      return { ...table, entrants, match, round: table.round + 1 };
    }
    case 'played':
      if (!table.match || event.round !== table.round) throw new Refusal('out-of-turn', 'That race is over.');
      return { ...table, match: applyEvent(table.match, event.event) };
  }
}
