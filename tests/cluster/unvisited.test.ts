import { expect, it, onTestFinished, vi } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';

const { url } = await serveKnownDeals({ maxRooms: 2 });

it('a room that no socket joins gives up its place after a minute, and keeps its seats', async () => {
  const visited = await Player.host(url);
  const { code } = await post(url, 'rooms', {});
  const key = 'a-seat-never-taken';
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await post(url, `rooms/${code}/seats`, { key });
  expect((await post(url, 'rooms', {})).status).toBe(503);

  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await expect.poll(async () => (await post(url, 'rooms', {})).status).toBe(201);
  await Player.join(url, code, 'second');
  expect((await Player.join(url, code, 'first', key)).welcome.seat).toBe('p1');
  expect(visited.closeCode).toBeUndefined();
});
