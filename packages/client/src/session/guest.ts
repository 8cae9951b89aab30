import { Refusal } from '@mergerace/shared/refusal';
import { request } from './api.ts';
import { progress } from './progress.ts';
import { holdRaceSeat } from './seats.ts';
import { load, save } from './storage.ts';

// A guest is a key in this browser, and what the server has recorded under its hash.

/** Also kept here, for a browser that forbids storage. */
let remembered: string | undefined;

export function storedGuestKey(): string | undefined {
  return load<{ key?: string }>('localStorage', 'guest')?.key ?? remembered;
}

export function setGuestKey(key: string | undefined): void {
  remembered = key;
  save('localStorage', 'guest', { format: 1, key });
}

export async function guestKey(): Promise<string> {
  const key = storedGuestKey() ?? (await request<{ key: string }>('guests', {})).key;
  setGuestKey(key);
  return key;
}

/** Asks as this browser's guest. If their profile was deleted elsewhere, a new one takes its place. */
export async function asGuest<T>(path: string, body?: object): Promise<T> {
  const ask = async (): Promise<T> => request(path, body, { secret: await guestKey() });
  return ask().catch((error) => {
    if (!(error instanceof Refusal) || error.code !== 'wrong-secret') throw error;
    setGuestKey(undefined);
    return ask();
  });
}

/** Has the server seat this guest in a public race, and gives the room's address. */
export async function enter(race: 'quick' | 'daily'): Promise<string> {
  const { code } = await asGuest<{ code: string }>(race, { nickname: progress.peek().nickname || undefined });
  holdRaceSeat(code, await guestKey(), 'open');
  return `/r/${code}`;
}
