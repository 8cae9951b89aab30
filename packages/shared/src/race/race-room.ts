import { LIMITS } from '../limits.ts';
import { applyEvent, type Played } from '../match/match.ts';
import type { Ghost } from '../match/recording.ts';
import { type Entrant, opponentsIn } from '../match/review.ts';
import type { Rules } from '../match/rules.ts';
import type { Level, Settings } from '../match/settings.ts';
import { createMatch, type Match } from '../match/state.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Refusal } from '../refusal.ts';
import {
  applyRosterEvent,
  emptyRoster,
  type Roster,
  type RosterEvent,
  type Seat,
  seatById,
} from '../roster/roster.ts';
import { MODES, type Mode } from './modes.ts';

export const GHOST_ID = 'ghost';

/** What a rating is worked out from. */
export interface Skill {
  mu: number;
  sigma: number;
}

/** The puzzles of a match, and who races beside the seats. */
export interface LineUp {
  deal: readonly Puzzle[];
  ghost?: Ghost;
  /** In place of the room's settings. */
  opponents?: Level[];
  /** A ghost brings the rules that it raced by, so that it ends on its own score. */
  rules?: Rules;
  /** By guest, in a rated match. A racer who deletes their profile before the end still counts for the others. */
  skills?: Record<string, Skill>;
}

/** What a room was made for, beyond its mode and settings. */
export interface Purpose {
  /** The first race starts as soon as the host is seated. */
  start?: boolean;
  lesson?: string;
  practice?: string[];
  /** The lessons that a practising player has finished. */
  learned?: string[];
}

export interface RaceCreated {
  type: 'created';
  at: number;
  mode: Mode;
  request: Purpose;
  settings: Settings;
  preset?: LineUp;
  /** Of a daily challenge. */
  day?: string;
}

/** `late` are the seats whose players were away at the start. They enter when they come back. */
type Started = LineUp & { type: 'started'; id: string; startsAt: number; rules: Rules; late: string[] };

export type RaceEvent =
  | RosterEvent
  | ({ at: number } & (Started | { type: 'settings'; change: Partial<Settings> }))
  /** Only logs of format 1 have `absent`: the seats that counted as left for being away at the end. */
  | (Played & { absent?: string[] });

export type RaceEntrant = Entrant & Partial<Pick<Seat, 'guest' | 'keyHash'>>;

/** A room that holds one match at a time: a race, a lesson or practice. */
export interface RaceRoom extends Omit<RaceCreated, 'type' | 'at'>, Pick<LineUp, 'ghost' | 'skills'> {
  createdAt: number;
  roster: Roster;
  /** How many matches have been started. */
  round: number;
  /** The running match, or else the last one. The fields below belong to it. */
  match: Match | null;
  matchId: string;
  entrants: RaceEntrant[];
  late: string[];
}

export function createRaceRoom({ type: _, at, ...created }: RaceCreated): RaceRoom {
  return {
    ...created,
    createdAt: at,
    roster: emptyRoster(),
    round: 0,
    match: null,
    matchId: '',
    entrants: [],
    late: [],
  };
}

export function runningMatch({ match }: RaceRoom): Match | undefined {
  return match && !match.over ? match : undefined;
}

export function finishedCount(room: RaceRoom): number {
  return runningMatch(room) ? room.round - 1 : room.round;
}

export function requireLobby(room: RaceRoom): void {
  if (runningMatch(room)) throw new Refusal('race-running');
}

/** Throws a `Refusal` for an event that is not in order. */
export function applyRaceEvent(room: RaceRoom, event: RaceEvent): RaceRoom {
  switch (event.type) {
    case 'played':
      return play(room, event);
    case 'started':
      return start(room, event);
    case 'settings': {
      requireLobby(room);
      const settings = { ...room.settings, ...event.change };
      if (room.roster.seats.length + settings.opponents.length > LIMITS.racers)
        throw new Refusal('too-many-racers', { limit: LIMITS.racers });
      return { ...room, settings };
    }
    default: {
      if (event.type === 'renamed' || event.type === 'removed') requireLobby(room);
      // Logs of format 1 may rename a seat that has just gone.
      if (event.type === 'renamed' && !room.roster.seats.some(({ id }) => id === event.seat)) return room;
      const roster = applyRosterEvent(room.roster, event);
      if (roster.joined > room.roster.joined) requireFreeSeat(room);
      return { ...room, roster };
    }
  }
}

function requireFreeSeat({ mode, round, roster, settings }: RaceRoom): void {
  if (MODES[mode].isPublic && round) throw new Refusal('race-begun');
  const capacity = Math.min(MODES[mode].seats, LIMITS.racers - settings.opponents.length);
  if (roster.seats.length >= capacity) throw new Refusal('room-full');
}

function entrantFor({ id, nickname, guest, keyHash }: Seat): RaceEntrant {
  return { id, nickname, guest, keyHash, level: null };
}

function start(
  room: RaceRoom,
  { id, startsAt, deal, rules, ghost, opponents, skills, late }: Started,
): RaceRoom {
  requireLobby(room);
  if (MODES[room.mode].isPublic && room.round) throw new Refusal('one-race-only');
  const settings = { ...room.settings, opponents: opponents ?? room.settings.opponents };
  const entrants: RaceEntrant[] = [
    ...room.roster.seats.filter((seat) => !late.includes(seat.id)).map(entrantFor),
    ...(ghost ? [{ id: GHOST_ID, nickname: ghost.nickname, level: 'ghost' as const }] : []),
    ...opponentsIn(settings),
  ];
  const match = createMatch(
    { settings, rules, deal },
    entrants.map((entrant) => entrant.id),
    startsAt,
  );
  return { ...room, round: room.round + 1, match, matchId: id, entrants, late, ghost, skills };
}

function play(room: RaceRoom, { round, event, absent }: Extract<RaceEvent, Played>): RaceRoom {
  if (!room.match || round !== room.round) throw new Refusal('earlier-race');
  const match = applyEvent(room.match, event);
  if (event.type === 'enter')
    return { ...room, match, entrants: [...room.entrants, entrantFor(seatById(room.roster, event.racer))] };
  if (!match.over) return { ...room, match };

  const isSeated = (id: string): boolean =>
    !absent?.includes(id) && room.roster.seats.some((seat) => seat.id === id);
  const entrants = room.entrants.map((entrant) => ({
    ...entrant,
    left: !entrant.level && match.racers[entrant.id]?.finishedAt === null && !isSeated(entrant.id),
  }));
  return { ...room, match, entrants };
}
