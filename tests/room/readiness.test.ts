import { Thread } from '@mergerace/server/grading/runtimes/thread';
import { expect, it, vi } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';

const { url } = await serveKnownDeals();

it('/readyz says why checks cannot be run, for as long as that lasts', async () => {
  vi.spyOn(Thread.prototype, 'ready').mockRejectedValueOnce(new Error('no room for a thread'));
  const response = await fetch(`${url}/readyz`);
  expect(response.status).toBe(503);
  expect(await response.text()).toContain('no room for a thread');
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
});
