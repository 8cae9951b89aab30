import { expect, it, vi } from 'vitest';
import { Outbox } from './outbox.ts';

it("sends one turn's messages in one write, as they were when they were added", async () => {
  const stream = { writable: true, write: vi.fn() };
  const outbox = new Outbox(stream);
  const reused = Buffer.from([7, 8]);
  outbox.add(reused);
  outbox.add(reused.fill(9).subarray(1));
  await new Promise(setImmediate);
  expect(stream.write.mock.calls).toEqual([[Buffer.from([0x82, 2, 7, 8, 0x82, 1, 9])]]);
});
