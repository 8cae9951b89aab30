import { applyEvent, createMatch, type Match, type MatchEvent } from '../match/match.ts';
import type { Ghost } from '../match/recording.ts';
import { type Entrant, opponentsIn } from '../match/review.ts';
import { type Level, LIMITS, type Settings } from '../match/settings.ts';
import type { RoomRequest } from '../protocol/messages.ts';
import { distinctNickname } from '../protocol/nickname.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { MODES, type Mode } from './modes.ts';

export const GHOST_ID = 'ghost';

/** A person's place in a room, which outlives their connection. */
export interface Seat {
  id: string;
  nickname: string;
  /** Of the secret that opens this seat again. */
  keyHash: string;
  /** Whose profile their results go to. */
  guest?: string;
}

/** Who races and on what, where that is not dealt by the settings. */
export interface LineUp {
  deal: readonly Puzzle[];
  ghost?: Ghost;
  opponents?: Level[];
}

/** What is stored of a room that is no class: a fold over its events. */
export interface Table {
  mode: Mode;
  createdAt: number;
  request: RoomRequest;
  settings: Settings;
  preset?: LineUp;
  /** Of a daily challenge. */
  day?: string;
  seats: Seat[];
  /** How many seats there have ever been. */
  seated: number;
  /** How many matches have been started. */
  round: number;
  /** The running match, or else the last one, and what goes with it. */
  match: Match | null;
  matchId: string;
  entrants: (Entrant & Pick<Seat, 'guest'>)[];
  ghost?: Ghost;
}

export type TableCreated = Pick<Table, 'mode' | 'request' | 'settings' | 'preset' | 'day'> & {
  type: 'created';
  at: number;
};

export type TableEvent = { at: number } & (
  | ({ type: 'seated' } & Omit<Seat, 'id'>)
  | { type: 'renamed'; seat: string; nickname: string }
  | { type: 'unseated'; seats: string[] }
  | { type: 'settings'; change: Partial<Settings> }
  | ({ type: 'started'; id: string; startsAt: number } & LineUp)
  /** At the end of a match, `absent` are the seats whose players had gone. */
  | { type: 'played'; round: number; event: MatchEvent; absent?: string[] }
);

export function createTable({ mode, at, request, settings, preset, day }: TableCreated): Table {
  return {
    ...{ mode, createdAt: at, request, settings, preset, day },
    ...{ seats: [], seated: 0, round: 0, match: null, matchId: '', entrants: [] },
  };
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
    case 'seated':
      return seat(table, event);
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
    case 'started':
      return start(table, event);
    case 'played': {
      if (!table.match || event.round !== table.round) throw new Refusal('out-of-turn', 'That race is over.');
      const match = applyEvent(table.match, event.event);
      if (!match.over) return { ...table, match };
      const hasLeft = ({ id, level }: Entrant): boolean =>
        !level &&
        match.racers[id]?.finishedAt === null &&
        (event.absent?.includes(id) || !seats.some((seat) => seat.id === id));
      return {
        ...table,
        match,
        entrants: table.entrants.map((entrant) => ({ ...entrant, left: hasLeft(entrant) })),
      };
    }
  }
}

function seat(table: Table, { nickname, keyHash, guest }: Omit<Seat, 'id'>): Table {
  const { seats, mode, settings, round } = table;
  if (seats.some((taken) => taken.keyHash === keyHash)) return table;
  if (MODES[mode].isPublic && round) throw new Refusal('room-full', 'This race has begun.');
  const capacity = Math.min(MODES[mode].seats, LIMITS.racers - settings.opponents.length);
  if (seats.length >= capacity) throw new Refusal('room-full', 'This room is full.');
  const seated = table.seated + 1;
  const taken = { id: `p${seated}`, nickname: distinctNickname(nickname, seats), keyHash, guest };
  return { ...table, seated, seats: [...seats, taken] };
}

function start(
  table: Table,
  { id, startsAt, deal, ghost, opponents }: LineUp & { id: string; startsAt: number },
): Table {
  requireLobby(table);
  if (MODES[table.mode].isPublic && table.round)
    throw new Refusal('not-allowed', 'This room holds one race only.');
  const settings = { ...table.settings, opponents: opponents ?? table.settings.opponents };
  const entrants: Table['entrants'] = [
    ...table.seats.map(({ id, nickname, guest }) => ({ id, nickname, guest, level: null })),
    ...(ghost ? [{ id: GHOST_ID, nickname: ghost.nickname, level: 'ghost' as const }] : []),
    ...opponentsIn(settings),
  ];
  const match = createMatch(
    settings,
    deal,
    entrants.map((entrant) => entrant.id),
    startsAt,
  );
  return { ...table, entrants, match, ghost, matchId: id, round: table.round + 1 };
}
