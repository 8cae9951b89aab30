import type { SeatStatus } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/refusal';
import { request } from './api.ts';
import { classCodes, classSeat, forgetSeat, noteRaceSeat, type RaceSeat, raceSeats } from './seats.ts';

/** Asking opens a room on the server, so only the latest are asked. */
const MOST_RACES = 6;

/** A room in which something waits for this browser. */
export interface Unfinished extends SeatStatus {
  code: string;
  key: string;
  /** Of a class seat. */
  nickname?: string;
}

/** Undefined if the server cannot say. A seat that is gone is not asked about again. */
async function statusOf(code: string, key: string, onGone: () => void): Promise<SeatStatus | undefined> {
  try {
    return await request<SeatStatus>(`rooms/${code}/seat`, undefined, { secret: key });
  } catch (error) {
    if (error instanceof Refusal && ['no-such-room', 'seat-gone'].includes(error.code)) onGone();
    return undefined;
  }
}

/** Races and lessons that go on, or that ended while the player was away. */
export async function unfinishedRaces(
  wanted: (seat: RaceSeat) => boolean = () => true,
): Promise<Unfinished[]> {
  const open = raceSeats.entries().filter(([, seat]) => seat.state === 'open' && wanted(seat));
  const found = open.slice(0, MOST_RACES).map(async ([code, { key, finished = 0 }]) => {
    const status = await statusOf(code, key, () => noteRaceSeat(code, { key, state: 'gone' }));
    return status && (status.status !== 'over' || status.finished > finished) ? { ...status, code, key } : [];
  });
  return (await Promise.all(found)).flat();
}

export async function unfinishedClasses(): Promise<Unfinished[]> {
  const found = classCodes().map(async (code) => {
    const seat = classSeat(code);
    const status = seat && (await statusOf(code, seat.key, () => forgetSeat(code, seat.key)));
    return status && status.status !== 'over' ? { ...status, ...seat, code } : [];
  });
  return (await Promise.all(found)).flat();
}
