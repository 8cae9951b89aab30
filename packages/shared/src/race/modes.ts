import { LIMITS } from '../limits.ts';

interface Traits {
  seats: number;
  /** It has a countdown, a track and a replay. */
  isRace: boolean;
  /** Strangers race or are ranked here, so the server gives the seats, runs one race, and lets nobody host. */
  isPublic: boolean;
}

/** What a race room can be for. */
export const MODES = {
  race: { seats: LIMITS.racers, isRace: true, isPublic: false },
  ghost: { seats: 1, isRace: true, isPublic: false },
  quick: { seats: 4, isRace: true, isPublic: true },
  daily: { seats: 1, isRace: true, isPublic: true },
  lesson: { seats: 1, isRace: false, isPublic: false },
  practice: { seats: 1, isRace: false, isPublic: false },
} satisfies Record<string, Traits>;

export type Mode = keyof typeof MODES;

/** How long a quick match waits for strangers, before the AI or a ghost fills it. */
export const QUICK_WAIT_MS = 6000;
