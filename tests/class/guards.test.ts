import { networkOf, RATES } from '@mergerace/server/transport/guards';
import { LIMITS } from '@mergerace/shared/limits';
import { HOST_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import { CLOSE_DELETED, CLOSE_REMOVED, CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { describe, expect, it } from 'vitest';
import { asHost, hostClass, rightlyIn } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';
import { tapConnections } from '../support/tap.ts';

const { url, library } = await serveKnownDeals();
const { curated } = library.packs[0];
const rounds = [
  { puzzles: ['greeting-two-changes'], seconds: 600, notes: 'A note for the host' },
  { puzzles: ['month-zero'] },
];

describe('a learner', async () => {
  const made = await hostClass(url, rounds);
  const { host, code } = made;
  const tap = await tapConnections(url);
  const learner = await Player.join(tap.url, code, 'curious');
  const projector = await Player.connect(tap.url, code, { role: 'watcher' });
  const other = await Player.join(url, code, 'private');

  const ACTIONS = {
    start: { round: 0 },
    skip: { round: 1, skipped: true },
    pause: { paused: true },
    extend: { seconds: 60, learner: 'p1' },
    end: {},
    reopen: { round: 0 },
    homework: { deadline: 4e12 },
    lock: { locked: true },
    rename: { learner: 'p2', nickname: 'x' },
    remove: { learner: 'p2' },
    'hand-back': { learner: 'p2' },
    accept: { round: 0, pr: 0, chunk: 0, group: 1, accepted: true },
    focus: { round: 0, pr: 0 },
    reveal: { round: 0, pr: 0 },
  };

  it.each(Object.keys(HOST_MESSAGES))('cannot %s, and nor can the projector', async (type) => {
    expect(HOST_MESSAGES[type].safeParse(ACTIONS[type]).success).toBe(true);
    for (const visitor of [learner, projector])
      expect(await visitor.refusalOf(type, ACTIONS[type])).toMatchObject({ code: 'not-host' });
  });

  it('opens no console, report or export, and deletes nothing, with their own key or none', async () => {
    const { key } = learner.welcome;
    for (const request of [{ role: 'host', key }, { role: 'host' }])
      expect(await post(url, `rooms/${code}/seats`, request)).toMatchObject({
        status: 403,
        code: 'wrong-secret',
      });
    for (const hostKey of [key, '']) {
      for (const [path, method] of [['/report'], ['/export.json'], ['/export.csv'], ['', 'DELETE']])
        expect((await asHost(url, { code, hostKey }, path, method)).status).toBe(403);
    }
    expect((await asHost(url, made, '/report')).status).toBe(200);
  });

  it("is never sent another learner's answers, a later round or the host's things", async () => {
    host.room.send('start', { round: 0 });
    await other.until(() => other.view);
    await other.move({ action: 'auto-merge' });
    await other.move({ action: 'resolve', resolution: { text: 'const myPrivateAnswer = 1;' } });
    expect(await learner.refusalOf('review', { round: 0 })).toMatchObject({ code: 'too-early' });
    await learner.finish(rightlyIn(curated));
    host.room.send('end', {});
    host.room.send('focus', { round: 0, pr: 0 });
    await Promise.all([
      learner.until(() => learner.review),
      projector.until(() => projector.projector.rounds[0].state === 'over'),
    ]);
    await host.until(() => JSON.stringify(host.console.debrief ?? '').includes('myPrivateAnswer'));

    const later = curated.find(({ id }) => id === 'month-zero');
    const secrets = [
      'myPrivateAnswer',
      made.hostKey,
      other.welcome.key,
      rounds[0].notes,
      firstStop(later).local.message,
    ];
    expect(tap.received()).toContain(learner.review.puzzles[0].chunks[0].why);
    expect(secrets.filter((secret) => tap.received().includes(secret))).toEqual([]);
    expect(learner.review.standings.map(({ nickname }) => nickname)).toEqual(['curious']);
    tap.close();
  });
});

describe('the host', () => {
  it('locks newcomers out, and lets those with a seat back in', async () => {
    const { host, code } = await hostClass(url, rounds);
    const inside = await Player.join(url, code);
    host.room.send('lock', { locked: true });
    await host.until(() => host.console.locked);
    await expect(Player.join(url, code)).rejects.toThrow('locked');
    expect((await Player.join(url, code, 'x', inside.welcome.key)).welcome.seat).toBe('p1');
  });

  it('renames and removes, and a removed key opens nothing', async () => {
    const { host, code } = await hostClass(url, rounds);
    const [kept, removed] = [await Player.join(url, code, 'Sam'), await Player.join(url, code, 'sam')];
    expect(removed.me.nickname).toBe('sam 2');
    host.room.send('rename', { learner: 'p1', nickname: 'Samira' });
    host.room.send('remove', { learner: 'p2' });
    await kept.until(() => kept.me.nickname === 'Samira');
    expect((await removed.until(() => removed.closeCode)).closeCode).toBe(CLOSE_REMOVED);
    await expect(Player.join(url, code, 'again', removed.welcome.key)).rejects.toThrow('removed');
  });

  it('hands a seat to a new device, once, and shuts the old one out', async () => {
    const { host, code } = await hostClass(url, rounds);
    const old = await Player.join(url, code);
    host.room.send('start', { round: 0 });
    await old.until(() => old.view);
    const view = await old.move({ action: 'auto-merge' });
    host.room.send('hand-back', { learner: 'p1' });
    const seatCode = (await host.until(() => host['seat-code']))['seat-code'].code.toLowerCase();

    const fresh = await Player.connect(url, code, { seatCode });
    expect((await fresh.until(() => fresh.view)).view).toEqual(view);
    expect((await old.until(() => old.closeCode)).closeCode).toBe(CLOSE_SEAT_TAKEN_OVER);
    await expect(Player.join(url, code, 'x', old.welcome.key)).rejects.toThrow('another device');
    await expect(Player.connect(url, code, { seatCode })).rejects.toThrow('has been used');
  });

  it('deletes a class', async () => {
    const made = await hostClass(url, rounds);
    const learner = await Player.join(url, made.code);
    expect((await asHost(url, made, '', 'DELETE')).status).toBe(200);
    expect((await learner.until(() => learner.closeCode)).closeCode).toBe(CLOSE_DELETED);
    await expect.poll(async () => (await asHost(url, made, '/report')).status).toBe(404);
  });
});

it('seat requests that never connect take no place in a class', async () => {
  const { host, code } = await hostClass(url, rounds);
  for (let sent = 0; sent < LIMITS.learners; sent++) await post(url, `rooms/${code}/seats`, {});
  expect((await Player.join(url, code, 'real')).welcome.seat).toBe('p1');
  expect((await host.until(() => host.console.learners.length)).console.learners).toHaveLength(1);
});

it.each([
  ['2001:db8:1:200::1', '2001:db8:1:2ff:aaaa::9', true],
  ['2001:db8:1:200::1', '2001:db8:1:300::1', false],
  ['::ffff:203.0.113.9', '203.0.113.9', true],
  ['::ffff:203.0.113.9', '::ffff:203.0.113.10', false],
])('%s and %s share their limits: %s', (one, other, isShared) => {
  expect(networkOf({ ip: one }) === networkOf({ ip: other })).toBe(isShared);
});

// Last, since it uses up this address's share of misses.
it('a class that mistypes its code is not locked out, guessing is slow, and a seat or its own link always opens', async () => {
  const { host, code } = await hostClass(url, rounds);
  const guess = async (times, headers) => {
    const statuses = [];
    for (let tried = 0; tried < times; tried++)
      statuses.push((await fetch(`${url}/api/rooms/XXXXXX`, { headers })).status);
    return new Set(statuses);
  };
  expect(await guess(600)).toEqual(new Set([404]));
  const seated = await Player.join(url, code);

  await guess(RATES.misses[0] - 600);
  expect(await guess(1, { 'x-forwarded-for': '203.0.113.9' })).toEqual(new Set([429]));
  const [wrong, right] = await Promise.all(
    ['XXXXXX', code].map((tried) => post(url, `rooms/${tried}/seats`, {})),
  );
  expect([wrong.status, right]).toEqual([429, wrong]);
  expect((await Player.join(url, code, 'x', seated.welcome.key)).welcome.seat).toBe('p1');

  const { invite } = (await host.until(() => host.console.turnedAwayAt)).console;
  expect(await post(url, `rooms/${code}/seats`, { invite: 'XXXXXXXX' })).toEqual(wrong);
  expect((await Player.connect(url, code, { invite })).welcome.seat).toBe('p2');
  await Player.connect(url, code, { role: 'watcher', invite });
});
