import { load, save } from './storage.ts';

// A tab holds one seat in a room. A class seat is kept in the browser too, for homework and closed tabs.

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
