import { expect, it } from 'vitest';
import { WorkClock } from './work-clock.ts';

it('counts CPU time from its first reading, and little of a pause that was charged as CPU time', () => {
  const clock = new WorkClock();
  const readings = [5000, 5030, 5030, 65_030, 65_040].map((ms) =>
    clock.read({ user: ms * 750, system: ms * 250 }),
  );
  expect(readings).toEqual([0, 30, 30, 130, 140]);
});
