import { LIMITS } from '@mergerace/shared/limits';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post, rightResolution } from '../support/player.ts';

const { url, dealFor } = await serveKnownDeals();
const settings = { tiers: [3], length: 1, conflictChance: 1, seconds: 0 };
const [puzzle] = dealFor(settings);

const host = await Player.host(url, { settings });
let guest = await Player.join(url, host.code);
host.room.send('start', { force: true });
await Promise.all([host, guest].map((player) => player.until(() => player.view)));
await guest.move({ action: 'auto-merge' });

async function rejoin() {
  guest = await Player.join(url, host.code, 'guest', guest.welcome.key);
  await guest.until(() => guest.view);
}

describe('a message', () => {
  const resolve = (resolution, step = 1) => ({ pr: 0, step, action: 'resolve', resolution });

  it.each([
    ['malformed', 'teleport', {}],
    ['malformed', 'constructor', {}],
    ['malformed', '__proto__', {}],
    ['malformed', 7, {}],
    ['malformed', 'move', 'local'],
    ['malformed', 'move', undefined],
    ['malformed', 'move', resolve({ pick: 'all' })],
    ['malformed', 'move', { ...resolve({ pick: 'local' }), report: { passed: true } }],
    ['too-large', 'move', resolve({ text: 'x'.repeat(LIMITS.typedText + 1) })],
    ['repeated', 'move', { pr: 0, step: 0, action: 'auto-merge' }],
    ['out-of-turn', 'move', resolve({ pick: 'local' }, 2)],
    ['out-of-turn', 'move', { pr: 0, step: 1, action: 'next' }],
    ['out-of-turn', 'ready', { ready: true }],
    ['not-host', 'settings', { length: 1 }],
    ['not-host', 'start', {}],
    ['not-host', 'end', {}],
  ])('is refused as %s: %s (%#)', async (code, type, message) => {
    const { view } = guest;
    expect(await guest.refusalOf(type, message)).toEqual({
      code,
      message: expect.stringMatching(/\w+ \w+/),
      reason: expect.any(String),
      values: expect.any(Object),
    });
    expect(guest.view).toBe(view);
  });

  it('closes its own connection if it is huge, and the seat is kept', async () => {
    guest.room.send('move', resolve({ text: 'x'.repeat(100_000) }));
    expect((await guest.until(() => guest.closeCode)).closeCode).toBe(1009);
    await rejoin();
    expect(guest.view).toMatchObject({ step: 1, stage: 'resolve' });
  });

  it('closes its own connection in a flood', async () => {
    for (let sent = 0; sent < 1000; sent++) guest.room.send('ready', { ready: true });
    await guest.until(() => guest.closeCode);
    await rejoin();
    expect(guest.view.step).toBe(1);
  });

  it('does no harm as raw bytes', async () => {
    const frames = await fc.sample(
      fc.tuple(fc.integer({ min: 9, max: 24 }), fc.uint8Array({ maxLength: 12 })),
      {
        seed: 1,
        numRuns: 150,
      },
    );
    for (const [kind, bytes] of frames) {
      const fuzzer = await Player.host(url);
      fuzzer.room.connection.send(Uint8Array.of(kind, ...bytes));
      fuzzer.room.send('nickname', { nickname: 'alive' });
      await fuzzer.until(() => fuzzer.closeCode || fuzzer.me?.nickname === 'alive');
      await fuzzer.leave();
    }
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  });

  it('counts once when it is sent twice at once', async () => {
    guest.room.send('move', resolve({ text: 'wrong(' }));
    expect(await guest.refusalOf('move', resolve({ text: 'wrong(' }))).toMatchObject({ code: 'repeated' });
    expect((await guest.until(() => guest.view.step > 1)).view.chunks[0].missed).toHaveLength(1);
  });

  it('has left the other player to finish unharmed', async () => {
    await host.finish(({ current }) => rightResolution(puzzle, current));
    expect(host.view.chunks.every(({ status }) => status === 'right')).toBe(true);
    expect(host.refused).toBeUndefined();
  });
});

describe('a request', () => {
  it.each([
    [400, /settings\.length/, { settings: { length: 0 } }],
    [400, /settings\.tiers/, { settings: { tiers: [9] } }],
    [400, /settings\.opponents/, { settings: { opponents: ['grandmaster'] } }],
    [400, /no such pack/, { settings: { pack: '../etc' } }],
    [400, /seed/, { settings: { seed: 'mine' } }],
    [400, /no puzzles for that lesson/, { lesson: 'nope' }],
    [400, /cannot be read/, '{"settings":'],
    [413, /16 KB/, { lesson: 'x'.repeat(20_000) }],
  ])('for a room gets %i, %s', async (status, cause, body) => {
    expect(await post(url, 'rooms', body)).toMatchObject({ status, message: expect.stringMatching(cause) });
  });

  it.each(['', '   ', 'x'.repeat(21), 'a\nb', 'a\u202eb', 5])(
    'for a seat refuses the nickname %j',
    async (nickname) => {
      expect((await post(url, `rooms/${host.code}/seats`, { nickname })).message).toMatch(/^nickname: /);
    },
  );

  it('for a seat names a wrong code', async () => {
    expect(await post(url, 'rooms/NOSUCH/seats', { nickname: 'a' })).toMatchObject({
      status: 404,
      code: 'no-such-room',
    });
  });

  it('for a seat in a full room is refused, while its own players can return', async () => {
    const owner = await Player.host(url, { settings: { opponents: ['junior', 'mid'] } });
    await Promise.all(Array.from({ length: 13 }, () => Player.join(url, owner.code)));
    await expect(Player.join(url, owner.code)).rejects.toThrow('This room is full.');
    expect(await owner.refusalOf('settings', { opponents: ['junior', 'mid', 'senior'] })).toMatchObject({
      code: 'room-full',
    });
    expect((await Player.join(url, owner.code, 'host', owner.welcome.key)).welcome.seat).toBe('p1');
  });

  it("cannot go round the API to Colyseus's matchmaking", async () => {
    expect((await fetch(`${url}/matchmake/create/race`, { method: 'POST', body: '{}' })).status).toBe(404);
  });
});
