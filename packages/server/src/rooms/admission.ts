import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { type Roster, type RosterEvent, type Seat, seatByKey } from '@mergerace/shared/roster/roster';
import { guestIdOf } from '../league/guests.ts';
import { hashOf } from '../secrets.ts';
import type { Admission } from './visitor.ts';

export function requireHostKey({ hostHash, hosts = [] }: Roster, key: string): void {
  if (hostHash === null) throw new Refusal('no-such-class');
  if (![hostHash, ...hosts].includes(hashOf(key))) throw new Refusal('wrong-host-key');
}

export function requireSeat(roster: Roster, key: string): Seat {
  const seat = seatByKey(roster, hashOf(key));
  if (!seat) throw new Refusal('unknown-seat');
  return seat;
}

/** The event that gives a newcomer a seat. A room with a host's secret keeps no profiles, and only it has seat codes. */
export function seatingOf(
  { hostHash }: Roster,
  { nickname, key, guest, seatCode }: Admission,
  at: number,
): RosterEvent {
  const keyHash = hashOf(key);
  if (hostHash === null) return { type: 'joined', at, nickname, keyHash, guest: guest && guestIdOf(guest) };
  if (seatCode === undefined) return { type: 'joined', at, nickname, keyHash };
  return { type: 'reclaimed', at, codeHash: hashOf(readCode(seatCode)), keyHash };
}
