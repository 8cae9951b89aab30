import { PROVEN } from '@mergerace/shared/puzzle/verdict';
import { expect, it } from 'vitest';
import { exampleDraft } from './examples.ts';
import { inThread } from './in-thread.ts';

const manifest = { 'pack.yaml': 'format: 2\nname: Ours\n' };

it('ends a task whose time is up, even in the middle of parsing, and takes the next', async () => {
  // The parser compares each key of a mapping with every other.
  const slow = `{${Array.from(Array(200_000).keys(), (key) => key.toString(36))}}`;
  const timeUp = new AbortController();
  await inThread('offer', manifest);
  const task = inThread('offer', { ...manifest, 'slow.yaml': slow }, undefined, timeUp.signal);
  setImmediate(() => timeUp.abort());
  await expect(task).rejects.toThrow('checks-too-slow');
  expect(await inThread('offer', manifest)).toMatchObject({ pack: { name: 'Ours' } });
});

it('asks for no more verdicts once the time is up', async () => {
  const timeUp = new AbortController();
  let asked = 0;
  const runChecks = async () => {
    asked++;
    timeUp.abort();
    return PROVEN;
  };
  await expect(inThread('tryDraft', exampleDraft('python'), runChecks, timeUp.signal)).rejects.toThrow(
    'checks-too-slow',
  );
  expect(asked).toBe(1);
});

it('refuses a ninth task at once', async () => {
  const results = await Promise.allSettled(
    Array.from(Array(9), () => inThread('offer', manifest, undefined, AbortSignal.abort())),
  );
  expect(results.map(({ reason }) => reason.reason)).toEqual([
    ...Array(8).fill('checks-too-slow'),
    'busy-judging',
  ]);
});
