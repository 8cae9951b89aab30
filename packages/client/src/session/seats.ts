import { keysUnder, load, Recent, save } from './storage.ts';

// The browser keeps the key of every seat, so that it outlives its tab. A tab also keeps the key that it plays
// with, so that two tabs can hold two seats of one room.

/** A seat in a race, a lesson or practice, as it was last seen. */
export interface RaceSeat {
  key: string;
  /** `over`: nothing more will happen there. `gone`: the seat was given up, and its key opens only reviews. */
  state?: 'open' | 'over' | 'gone';
  lesson?: string;
  /** How many of the room's matches were over. */
  finished?: number;
}

export interface ClassSeat {
  key: string;
  nickname: string;
}

/** The tab makes its own key, so that asking for a seat twice cannot give it two. */
export function newKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(5))]
    .map((part) => part.toString(16).padStart(8, '0'))
    .join('');
}

export const tabKey = (code: string): string | undefined =>
  load('sessionStorage', `seat.${code}`) ?? undefined;
export const setTabKey = (code: string, key: string | null): void =>
  save('sessionStorage', `seat.${code}`, key);

export const classSeat = (code: string): ClassSeat | undefined =>
  load('localStorage', `class.${code}`) ?? undefined;
export const setClassSeat = (code: string, seat: ClassSeat | null): void =>
  save('localStorage', `class.${code}`, seat && { format: 1, ...seat });
export const classCodes = (): string[] => keysUnder('class.');

export const raceSeats = new Recent<RaceSeat>('seats', 200);

/** By room and seat: the latest round whose review was shown. */
const reviewed = new Recent<number>('reviewed', 50);

export const lastReviewed = (code: string, seat: string): number => reviewed.get(`${code} ${seat}`) ?? 0;

export function noteReviewed(code: string, seat: string, round: number): void {
  if (round > lastReviewed(code, seat)) reviewed.set(`${code} ${seat}`, round);
}

/** The key that this tab, or else this browser, has for a race room. */
export const raceKey = (code: string): string | undefined => tabKey(code) ?? raceSeats.get(code)?.key;

export function noteRaceSeat(code: string, seat: RaceSeat): void {
  const earlier = raceSeats.get(code);
  raceSeats.set(code, { ...(earlier?.key === seat.key && earlier), ...seat });
}

/** From now on this tab uses `key` in that room, and so does a new one. */
export function holdRaceSeat(code: string, key: string, state?: 'open'): void {
  setTabKey(code, key);
  noteRaceSeat(code, state ? { key, state } : { key });
}

/** For a key that the room no longer takes. */
export function forgetSeat(code: string, key: string): void {
  if (tabKey(code) === key) setTabKey(code, null);
  if (classSeat(code)?.key === key) setClassSeat(code, null);
  if (raceSeats.get(code)?.key === key) raceSeats.set(code, undefined);
}
