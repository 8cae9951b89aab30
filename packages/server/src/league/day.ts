export const DAY_MS = 24 * 3_600_000;

/** Days are those of UTC, so that all the world has the same challenge. They sort as text. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
