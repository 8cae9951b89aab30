import { setImmediate as tick } from 'node:timers/promises';
import { PROVEN } from '@mergerace/shared/puzzle/verdict';
import { expect, it } from 'vitest';
import { CheckQueue } from './check-queue.ts';

const job = (text) => ({ path: 'a.js', text, checks: [], modules: {}, typed: false });

/** Each job takes a second of its clock. */
function queueWithLog() {
  const log = [];
  let now = 0;
  const run = async ({ text }) => {
    log.push(text);
    await tick();
    now += 1000;
    log.push('done');
    return PROVEN;
  };
  return { log, queue: new CheckQueue({ ready: async () => {}, aside: () => run }, () => now) };
}

const running = (texts) => async (runChecks) => {
  for (const text of texts) await runChecks(job(text));
};

it('runs one job at a time, lets courses take turns, and runs no job twice', async () => {
  const { log, queue } = queueWithLog();
  await Promise.all([queue.run('a', running(['a1', 'a2', 'a1'])), queue.run('b', running(['b1', 'b2']))]);
  expect(log.join(' ')).toBe('a1 done b1 done a2 done b2 done');
});

it('takes one request of a course at a time, and few courses at once', async () => {
  const { queue } = queueWithLog();
  const results = await Promise.allSettled(
    [...'aabcdefghi'].map((course) => queue.run(course, running([course]))),
  );
  expect(results.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(['checks-running', 'busy-judging']);
});

it('stops a request that has used up its time, and takes the next', async () => {
  const { log, queue } = queueWithLog();
  await expect(queue.run('a', running(Array.from(Array(99).keys(), String)))).rejects.toThrow(
    'checks-too-slow',
  );
  expect(log.at(-2)).toBe('40');
  await queue.run('a', running(['again']));
  expect(log.at(-2)).toBe('again');
});
