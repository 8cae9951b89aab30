import { useEffect, useState } from 'preact/hooks';

/** The time left until `until`, by the clock `now`. Renders again as each second runs out. */
export function useTimeLeft(until: number, now: () => number): number {
  const [, setTicks] = useState(0);
  const left = Math.max(0, until - now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (Math.max(0, until - now()) % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}
