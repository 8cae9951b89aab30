import { randomUUID } from 'node:crypto';
import type { SeatRequest } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';

/** Long enough for a reload. */
export const HOST_GRACE_MS = 10_000;
/** After this long away, nobody waits for a player. Their place in a running race is still kept. */
export const AWAY_GRACE_MS = 60_000;

/** A person's place in a room, which outlives their connection. */
export interface Seat {
  readonly id: string;
  /** The secret that opens this seat again. */
  readonly key: string;
  nickname: string;
  ready: boolean;
  /** Null while connected. */
  awaySince: number | null;
}

export function isAwayFor(seat: Seat, ms: number, now: number): boolean {
  return seat.awaySince !== null && now - seat.awaySince >= ms;
}

/** Who is in a room, and who hosts it. */
export class Seats {
  all: Seat[] = [];
  host: Seat | undefined;
  #count = 0;

  /** The seat that the key opens, or else a new one. */
  take({ nickname, key }: SeatRequest, capacity: number): Seat {
    const known = this.all.find((seat) => seat.key === key);
    if (known) {
      known.awaySince = null;
      return known;
    }
    if (this.all.length >= capacity) throw new Refusal('room-full', 'This room is full.');
    const seat: Seat = {
      id: `p${++this.#count}`,
      key: randomUUID(),
      nickname: '',
      ready: false,
      awaySince: null,
    };
    this.rename(seat, nickname);
    this.all.push(seat);
    return seat;
  }

  /** Equal nicknames are told apart by a number. */
  rename(seat: Seat, nickname: string): void {
    const taken = new Set(
      this.all.filter((other) => other !== seat).map((other) => other.nickname.toLowerCase()),
    );
    seat.nickname = nickname;
    for (let number = 2; taken.has(seat.nickname.toLowerCase()); number++)
      seat.nickname = `${nickname} ${number}`;
  }

  release(isGone: (seat: Seat) => boolean): void {
    this.all = this.all.filter((seat) => !isGone(seat));
  }

  /** If the host has left, the longest-seated player who is connected takes over. */
  settleHost(now: number): void {
    const stays = this.host && this.all.includes(this.host) && !isAwayFor(this.host, HOST_GRACE_MS, now);
    if (!stays) this.host = this.all.find((seat) => seat.awaySince === null) ?? this.all[0];
  }
}
