const DAY_MS = 86_400_000;

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** What the clocks of a zone show at an instant, in the form that a `datetime-local` field holds. */
export function wallTime(instant: number, timeZone: string): string {
  const two = '2-digit';
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: two,
    day: two,
    hour: two,
    minute: two,
  });
  const parts = format.formatToParts(instant).map(({ type, value }) => [type, value]);
  const { year, month, day, hour, minute } = Object.fromEntries(parts);
  return `${year}-${month}-${day}T${hour}:${minute}`;
}

/**
 * When the clocks of a zone show a time, or NaN if it is none. Where a change of the clocks repeats or skips
 * it, the later reading is taken, so that no student loses an hour.
 */
export function instantOf(wall: string, timeZone: string): number {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) return asUtc;
  const shown = (instant: number): number => Date.parse(`${wallTime(instant, timeZone)}Z`);
  const readings = [asUtc - DAY_MS, asUtc + DAY_MS].map((near) => asUtc - (shown(near) - near));
  const exact = readings.filter((instant) => shown(instant) === asUtc);
  return Math.max(...(exact.length ? exact : readings));
}

/** The same time of day, some days later. */
export function daysLater(instant: number, days: number, timeZone: string): number {
  const moved = new Date(Date.parse(`${wallTime(instant, timeZone)}Z`) + days * DAY_MS);
  return instantOf(moved.toISOString().slice(0, 16), timeZone);
}
