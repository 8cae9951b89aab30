import { IDLE_MS } from '@mergerace/server/rooms/host';
import { expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';

const { url, clock } = await serveKnownDeals({ maxRooms: 2 });

it('a room with nobody connected gives up its place after a minute, and keeps its seats', async () => {
  const visited = await Player.host(url);
  const first = await Player.host(url);
  await first.drop();
  await post(url, `rooms/${first.code}/seats`, {});
  expect((await post(url, 'rooms', {})).status).toBe(503);

  await expect
    .poll(async () => {
      clock.skip(IDLE_MS);
      return (await post(url, 'rooms', {})).status;
    })
    .toBe(201);
  await Player.join(url, first.code, 'second');
  expect((await Player.join(url, first.code, 'first', first.welcome.key)).welcome.seat).toBe('p1');
  expect(visited.closeCode).toBeUndefined();
});
