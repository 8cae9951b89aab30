import { setImmediate as tick } from 'node:timers/promises';
import { PROVEN } from '@mergerace/shared/puzzle/verdict';
import { expect, it } from 'vitest';
import { CheckQueue } from './check-queue.ts';

const job = (text) => ({ path: 'a.js', text, checks: [], modules: {}, typed: false });

function queueWithLog() {
  const log = [];
  const run = async ({ text }) => {
    log.push(text);
    await tick();
    log.push('done');
    return PROVEN;
  };
  return { log, queue: new CheckQueue({ aside: () => run }) };
}

const running = (texts) => async (runChecks) => {
  for (const text of texts) await runChecks(job(text));
};

it('runs one job at a time, lets courses take turns, and runs no job twice', async () => {
  const { log, queue } = queueWithLog();
  await Promise.all([queue.run('a', running(['a1', 'a2', 'a1'])), queue.run('b', running(['b1', 'b2']))]);
  expect(log.join(' ')).toBe('a1 done b1 done a2 done b2 done');
});

it('takes one request of a course at a time', async () => {
  const { queue } = queueWithLog();
  const first = queue.run('a', running(['1']));
  await expect(queue.run('a', running(['2']))).rejects.toThrow('checks-running');
  await first;
  await queue.run('a', running(['3']));
});
