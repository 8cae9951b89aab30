import { Refusal } from '../refusal.ts';
import { distinctNickname } from './nickname.ts';

/** A person's place in a room. It outlives their connection, and any time away. */
export interface Seat {
  id: string;
  /** In the order of joining, from 0. */
  number: number;
  nickname: string;
  /** Of the secret that opens this seat again. */
  keyHash: string;
  /** The id of the profile that their results go to: a guest's, or in a course a student's. */
  guest?: string;
  /** Of the code that opens this seat on a new device, once. */
  handBackHash?: string;
}

/** Who belongs to a room, of whatever kind. */
export interface Roster {
  seats: Seat[];
  /** How many seats there have ever been. */
  joined: number;
  /** Of the host's secret. A room without one is hosted by one of its seats. */
  hostHash: string | null;
  /** Of further secrets that host it: those of its course's teachers. */
  hosts?: string[];
  /** Keys that must not make a new seat: of those who were removed, and of devices that were replaced. */
  revoked: string[];
  locked: boolean;
}

export type RosterEvent = { at: number } & (
  | ({ type: 'joined' } & Pick<Seat, 'nickname' | 'keyHash' | 'guest'>)
  | { type: 'renamed'; seat: string; nickname: string }
  | { type: 'left'; seats: string[] }
  | { type: 'removed'; seat: string }
  | { type: 'handed-back'; seat: string; codeHash: string }
  | { type: 'reclaimed'; codeHash: string; keyHash: string }
  | { type: 'locked'; locked: boolean }
);

export function emptyRoster(hostHash: string | null = null): Roster {
  return { seats: [], joined: 0, hostHash, revoked: [], locked: false };
}

export function seatById({ seats }: Roster, id: string): Seat {
  const seat = seats.find((other) => other.id === id);
  if (!seat) throw new Refusal('no-such-seat');
  return seat;
}

export function seatByKey({ seats }: Roster, keyHash: string): Seat | undefined {
  return seats.find((seat) => seat.keyHash === keyHash);
}

/** Throws a `Refusal` for an event that is not in order. How many seats there may be is up to the kind of room. */
export function applyRosterEvent(roster: Roster, event: RosterEvent): Roster {
  const { seats, joined, revoked } = roster;
  const without = (id: string): Seat[] => seats.filter((seat) => seat.id !== id);
  const changed = (seat: Seat, change: Partial<Seat>): Seat[] =>
    seats.with(seats.indexOf(seat), { ...seat, ...change });

  switch (event.type) {
    case 'joined': {
      const { keyHash, guest } = event;
      // A device that never got the answer asks again.
      if (seatByKey(roster, keyHash)) return roster;
      if (revoked.includes(keyHash)) throw new Refusal('seat-revoked');
      if (roster.locked) throw new Refusal('locked');
      const nickname = distinctNickname(event.nickname, seats);
      const seat = { id: `p${joined + 1}`, number: joined, nickname, keyHash, guest };
      return { ...roster, seats: [...seats, seat], joined: joined + 1 };
    }
    case 'renamed': {
      const nickname = distinctNickname(event.nickname, without(event.seat));
      return { ...roster, seats: changed(seatById(roster, event.seat), { nickname }) };
    }
    case 'left':
      return { ...roster, seats: seats.filter(({ id }) => !event.seats.includes(id)) };
    case 'removed':
      return {
        ...roster,
        seats: without(event.seat),
        revoked: [...revoked, seatById(roster, event.seat).keyHash],
      };
    case 'handed-back':
      return { ...roster, seats: changed(seatById(roster, event.seat), { handBackHash: event.codeHash }) };
    case 'reclaimed': {
      const seat = seats.find(({ handBackHash }) => handBackHash === event.codeHash);
      if (!seat) throw new Refusal('wrong-seat-code');
      const moved = changed(seat, { keyHash: event.keyHash, handBackHash: undefined });
      return { ...roster, seats: moved, revoked: [...revoked, seat.keyHash] };
    }
    case 'locked':
      return { ...roster, locked: event.locked };
  }
}
