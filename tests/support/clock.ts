import { systemClock } from '@mergerace/server/clock';

/** A clock for a server in the test's own process. It runs as the real one does, and can also `skip` ahead. */
export function skippingClock() {
  let offset = 0;
  const waiting = new Set();
  const arm = (entry) => {
    entry.cancel = systemClock.at(entry.time - offset, () => waiting.delete(entry) && entry.task());
  };
  return {
    now: () => Date.now() + offset,
    at(time, task) {
      const entry = { time, task };
      waiting.add(entry);
      arm(entry);
      return () => waiting.delete(entry) && entry.cancel();
    },
    skip(ms) {
      offset += ms;
      for (const entry of waiting) {
        entry.cancel();
        arm(entry);
      }
    },
  };
}
