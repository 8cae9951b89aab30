import { SILENCE_MS } from '@mergerace/server/store/store';
import { RATES } from '@mergerace/server/transport/guards';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { asHost, hostClass } from '../support/class.ts';
import { hasCluster, hostOf, movesIn, NO_CLUSTER, startCluster } from '../support/cluster.ts';
import { readLog } from '../support/logs.ts';
import { Player, post } from '../support/player.ts';
import { POSTGRES_PASSWORD } from '../support/postgres-server.ts';
import { REDIS_PASSWORD } from '../support/redis.ts';
import { mergerace } from '../support/served.ts';

const SETTINGS = { tiers: [3], length: 3, conflictChance: 1, seconds: 600 };

describe.skipIf(!hasCluster)(`two processes${NO_CLUSTER}`, () => {
  let [cluster, a, b] = [];
  const secrets = [POSTGRES_PASSWORD, REDIS_PASSWORD];
  beforeAll(async () => {
    cluster = await startCluster();
    [a, b] = cluster.urls;
  });
  afterEach(async () => {
    for (const url of [a, b]) await expect.poll(() => readiness(url)).toBe('200 ok');
    expect(cluster.log()).not.toMatch(/unhandled|the process failed/);
    for (const secret of secrets) expect(cluster.log()).not.toContain(secret);
  });
  afterAll(() => cluster.close());

  const readiness = (url) =>
    fetch(`${url}/readyz`).then(async (reply) => `${reply.status} ${await reply.text()}`);
  const seatAt = (url, { code, welcome }) => post(url, `rooms/${code}/seats`, { key: welcome.key });
  const ownerOf = async ({ code }) => (await cluster.store.find(code)).owner;
  const movesOf = async ({ code }) => movesIn((await readLog(cluster.store, code)).events);

  /** A race on the process at `url`, one move in. */
  async function racer(url) {
    const player = await Player.host(url, { settings: SETTINGS, start: true });
    secrets.push(player.code, player.welcome.key);
    await player.until(() => player.view);
    await player.move({ action: 'auto-merge' });
    return player;
  }

  async function returnTo(url, player) {
    await expect.poll(async () => (await seatAt(url, player)).status, { interval: 500 }).toBe(200);
    const back = await Player.join(url, player.code, 'back', player.welcome.key);
    return back.until(() => back.view);
  }

  it('seat players in one room, whichever process they ask and however many ask at once', async () => {
    const { code } = await post(a, 'rooms', {});
    const players = await Promise.all([a, b, a, b, a, b].map((url) => Player.join(url, code)));
    expect(new Set(players.map(hostOf)).size).toBe(1);
    for (const player of players) await player.until(() => Object.keys(player.state.seats).length === 6);
  });

  it('serve a class from either, refusals included', async () => {
    const made = await hostClass(a, [{ concepts: [], tiers: [1], length: 1 }]);
    secrets.push(made.code, made.hostKey);
    const learner = await Player.connect(b, made.code, { nickname: 'Zoë' });
    expect(hostOf(learner)).toBe(new URL(a).host);
    expect(await (await asHost(b, made, '/export.csv')).text()).toContain('Zoë');
    expect((await asHost(b, { ...made, hostKey: 'wrong' }, '/report')).status).toBe(403);
    expect((await asHost(b, made, '', 'DELETE')).status).toBe(200);
    expect((await fetch(`${a}/api/rooms/${made.code}`)).status).toBe(404);
  });

  it('are not joined by a third with a wrong password, which says so in one line', () => {
    const redis = cluster.redis.url.replace(REDIS_PASSWORD, 'SECRET');
    const { status, stderr } = mergerace([
      'serve',
      '--port',
      '0',
      '--database',
      cluster.database,
      '--redis',
      redis,
    ]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^Cannot use Redis at redis:\/\/127\.0\.0\.1:\d+: WRONGPASS.*\n$/);
  });

  it('count a limit together', async () => {
    const statuses = [];
    for (let sent = 0; sent <= RATES.seat[0]; sent++)
      statuses.push(
        (await post(sent % 2 ? a : b, 'rooms/NOSUCH/seats', { key: 'one-key-in-a-loop' })).status,
      );
    expect(statuses.slice(-2)).toEqual([404, 429]);
  });

  it('hand over their rooms on SIGTERM, with the clocks paused', async () => {
    const player = await racer(a);
    const { endsAt } = player.state;
    // A seat that is reserved and never taken must not hold the room back.
    await seatAt(a, player);
    const stopped = cluster.servers[0].stop();
    await player.until(() => player.closeCode);
    const [ready, made] = await Promise.all([readiness(a), post(a, 'rooms', {})]);
    expect(ready).toBe('503 draining');
    expect(made).toMatchObject({ status: 503, code: 'busy', message: expect.stringMatching(/restarting/) });
    expect(await stopped).toEqual([0, null]);

    const { owner, aliveAt } = await cluster.store.find(player.code);
    expect(owner).toBeNull();
    const away = Date.now() - aliveAt;
    const back = await returnTo(b, player);
    expect(back.view.step).toBe(1);
    expect(back.state.endsAt - endsAt).toBeGreaterThanOrEqual(away);
    await cluster.revive(0);
  });

  it('never run a room twice, when one that stood still wakes up', async () => {
    const [player, idle] = [await racer(a), await Player.host(a)];
    process.kill(cluster.servers[0].pid, 'SIGSTOP');
    player.room.send('move', { pr: 0, step: 1, action: 'resolve', resolution: { pick: 'local' } });
    const back = await returnTo(b, player);
    await Player.join(b, idle.code);
    await back.move({ action: 'resolve', resolution: { pick: 'remote' } });
    process.kill(cluster.servers[0].pid, 'SIGCONT');

    await Promise.all([player, idle].map((left) => left.until(() => left.closeCode)));
    expect(player.view.step).toBe(1);
    expect(await movesOf(player)).toEqual(['p1 1 0 0', 'p1 1 0 1']);
    expect(hostOf(await returnTo(a, player))).toBe(new URL(b).host);
  });

  it.each([
    ['dies', (redis) => redis.stop(), (redis) => redis.start()],
    ['hangs', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
  ])('play on when Redis %s, and find each other again', async (_, leave, come) => {
    const [player, leaver] = [await racer(a), await Player.host(a)];
    await leave(cluster.redis);
    await player.move({ action: 'resolve', resolution: { pick: 'local' } });
    await leaver.leave();
    await expect.poll(() => readiness(b)).toBe('503 Redis cannot be reached');
    expect(await seatAt(b, player)).toMatchObject({ status: 503, message: expect.stringMatching(/Redis/) });
    expect(await seatAt(a, player)).toMatchObject({ status: 200 });
    const newcomer = await Player.host(b);

    await come(cluster.redis);
    expect((await returnTo(b, player)).view.step).toBe(2);
    await expect.poll(async () => (await seatAt(a, newcomer)).status, { interval: 500 }).toBe(200);
  });

  it('acknowledge nothing while PostgreSQL is away, and take no room from each other after it', async () => {
    const player = await racer(a);
    const owner = await ownerOf(player);
    const move = { action: 'resolve', resolution: { pick: 'local' } };
    await cluster.postgres.stop();
    const silentAt = Date.now() + SILENCE_MS;

    // As the host, this player is told twice: of the failed write, and of their own move.
    await expect(player.move(move)).rejects.toThrow(/cannot write to its database/);
    await expect.poll(() => player.refused.message).toMatch(/not saved/);
    expect(await post(b, 'rooms', {})).toMatchObject({
      status: 503,
      message: expect.stringMatching(/database/),
    });
    expect(await readiness(a)).toBe('503 the database cannot be reached');
    expect((await fetch(`${a}/healthz`)).status).toBe(200);
    await expect.poll(() => Date.now()).toBeGreaterThan(silentAt);
    // The other process is the first to see the database again, and finds the owner's last beat too old.
    process.kill(cluster.servers[0].pid, 'SIGSTOP');
    await cluster.postgres.start();
    const refusals = seatAt(b, player);
    await expect.poll(() => cluster.servers[1].log()).toContain('the database is back');
    process.kill(cluster.servers[0].pid, 'SIGCONT');
    await refusals;

    await player.move(move);
    expect(await ownerOf(player)).toBe(owner);
    expect(await movesOf(player)).toEqual(['p1 1 0 0', 'p1 1 0 1']);
  });
});
