import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLog } from '@mergerace/server/log';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { asHost, hostClass } from '../support/class.ts';
import { freePort } from '../support/daemon.ts';
import { Player, post } from '../support/player.ts';
import { mergerace, serve } from '../support/served.ts';

const server = await serve(['--metrics', '0']);
afterAll(() => server.stop());
const { url } = server;

const FULL = { status: 503, code: 'busy', message: expect.stringMatching(/server is full/) };
const ROUNDS = [{ tiers: [1], length: 1 }];
const [JOINED, DATA] = [10, 13];
const framed = (type, ...data) => Uint8Array.of(DATA, 0xa0 + type.length, ...Buffer.from(type), ...data);

const linesOf = ({ log }) =>
  log()
    .trim()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

async function metrics() {
  await expect.poll(() => linesOf(server)).not.toEqual([]);
  const lines = await (await fetch(`http://127.0.0.1:${linesOf(server)[0].metricsPort}/metrics`)).text();
  return Object.fromEntries(
    [...lines.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function served(args) {
  const own = await serve(args);
  onTestFinished(() => own.stop());
  return own;
}

/** A seat's socket with no SDK on it, once the server has let it in. */
async function bareSocket(code, seatRequest = {}) {
  const { processId, roomId, sessionId } = await post(url, `rooms/${code}/seats`, seatRequest);
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`).on('error', () => {});
  await once(socket, 'message');
  return socket;
}

describe('a page', () => {
  it('comes with a strict policy that works on plain http', async () => {
    const { headers } = await fetch(url);
    const policy = headers.get('content-security-policy');
    expect(policy.split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "connect-src 'self'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(policy.replace("style-src-attr 'unsafe-inline'", '')).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    for (const name of ['x-powered-by', 'access-control-allow-origin', 'strict-transport-security'])
      expect(headers.has(name)).toBe(false);
  });

  it('is checked at each visit, and its assets are compressed and kept for a year', async () => {
    const page = await fetch(url);
    expect(page.headers.get('cache-control')).toMatch(/max-age=0/);
    const [script] = (await page.text()).match(/\/assets\/[^"]+\.js/);
    for (const encoding of ['gzip', 'br']) {
      const { headers } = await fetch(url + script, { headers: { 'accept-encoding': encoding } });
      expect(headers.get('content-encoding')).toBe(encoding);
      expect(headers.get('cache-control')).toMatch(/max-age=31536000, immutable/);
    }
  });
});

describe('an origin', () => {
  const opens = (headers) =>
    new Promise((resolve) =>
      new WebSocket(url, { headers }).on('open', () => resolve(true)).on('error', () => resolve(false)),
    );

  it.each([
    [true, {}],
    [true, { origin: url }],
    [true, { origin: 'https://play.example', 'x-forwarded-host': 'play.example:443' }],
    [true, { origin: 'http://localhost:5173', 'sec-fetch-site': 'same-origin' }],
    [false, { origin: 'https://other.example' }],
    [false, { origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' }],
    [false, { origin: 'null' }],
  ])('may write and open a socket (%s): %j', async (may, headers) => {
    expect((await post(url, 'rooms', {}, headers)).status).toBe(may ? 201 : 403);
    expect(await opens(headers)).toBe(may);
  });
});

describe('a socket', () => {
  it.each([
    ['a type that is no text', Uint8Array.of(DATA, 0xa2, 0xff, 0xff)],
    ['an array of four billion', framed('move', 0xdd, 0xff, 0xff, 0xff, 0xff)],
    ['arrays nested 50,000 deep', framed('move', ...Array(50_000).fill(0x91), 0)],
    ['a reference', framed('move', 0xd6, 0x69, 0, 0, 0, 1, 0x91, 0xd6, 0x70, 0, 0, 0, 1)],
    ['a string of four billion', framed('move', 0xdb, 0xff, 0xff, 0xff, 0xff)],
    ['wide arrays in each other', framed('move', ...Array(20_000).fill([0xdc, 0xff, 0xff]).flat())],
    ['a regular expression', framed('move', 0xd4, 0x78, 0, 0x92, 0xa1, 0x61, 0xa0)],
    ['a type that is cut short', Uint8Array.of(DATA, 0xa4, 0x6d)],
    ['nothing', Uint8Array.of()],
  ])('is closed, without a word in the log, when it sends %s', async (_, frame) => {
    const socket = await bareSocket((await post(url, 'rooms', {})).code);
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(1008);
    expect(linesOf(server).map(({ msg }) => msg)).toEqual(['listening']);
  });

  it('is closed when it never finishes joining, and messages for it pile up', async () => {
    const socket = await bareSocket((await post(url, 'rooms', {})).code);
    const asking = setInterval(() => socket.send(framed('what')), 15);
    await once(socket, 'close').finally(() => clearInterval(asking));
    expect((await metrics())['mergerace_refusals_total{code="malformed"}']).toBeGreaterThanOrEqual(90);
  });

  it('is closed when it asks for much and reads nothing', async () => {
    const rounds = Array(12).fill({ ...ROUNDS[0], notes: 'n'.repeat(2000) });
    const { code, hostKey, host } = await hostClass(url, rounds);
    await host.leave();
    const before = await metrics();
    const socket = await bareSocket(code, { role: 'host', key: hostKey });
    socket.send(Uint8Array.of(JOINED));
    socket.pause();
    let locked = false;
    const asking = setInterval(() => {
      locked = !locked;
      socket.send(framed('lock', 0x81, 0xa6, ...Buffer.from('locked'), locked ? 0xc3 : 0xc2));
      // So that the server's pings do not take it for dead.
      socket.pong();
    }, 30);
    onTestFinished(() => clearInterval(asking));
    await expect
      .poll(async () => (await metrics()).mergerace_cut_sockets_total, { timeout: 100_000, interval: 500 })
      .toBe(before.mergerace_cut_sockets_total + 1);
    await expect
      .poll(async () => (await metrics()).mergerace_connections)
      .toBeLessThanOrEqual(before.mergerace_connections);
  });
});

describe('a full server', () => {
  it('turns away new connections kindly, and lets in whoever has a seat or hosts a class', async () => {
    const { url } = await served(['--max-connections', '3']);
    const made = await hostClass(url, ROUNDS);
    const seats = await Promise.all([1, 2, 3, 4].map(() => post(url, `rooms/${made.code}/seats`, {})));
    expect(seats.map(({ status }) => status).sort()).toEqual([200, 200, 503, 503]);
    expect(await post(url, `rooms/${made.code}/seats`, { role: 'watcher' })).toMatchObject(FULL);
    expect(await post(url, 'rooms', {})).toMatchObject(FULL);
    await Player.connect(url, made.code, { role: 'host', key: made.hostKey });
  });

  it('counts only the rooms that are open', async () => {
    const { url } = await served(['--max-rooms', '1']);
    await post(url, 'rooms', {});
    expect((await post(url, 'rooms/000000/seats', {})).status).toBe(404);
    const made = await hostClass(url, ROUNDS);
    expect(await post(url, 'rooms', {})).toMatchObject(FULL);
    expect((await post(url, 'rooms/000000/seats', {})).status).toBe(404);
    await Player.connect(url, made.code, { nickname: 'late' });
    await asHost(url, made, '', 'DELETE');
    await expect.poll(async () => (await post(url, 'rooms', {})).status).toBe(201);
  });

  it('opens no new room, yet after a restart gives everyone their own room back', async () => {
    const data = temporaryFolder();
    const first = await serve(['--data', data]);
    const [one, two] = [await Player.host(first.url), await Player.host(first.url)];
    const made = await hostClass(first.url, ROUNDS);
    const { code: unopened } = await post(first.url, 'rooms', {});
    await first.stop();

    const { url } = await served(['--data', data, '--max-rooms', '2', '--max-connections', '2']);
    await Player.join(url, one.code, 'one', one.welcome.key);
    await Player.connect(url, made.code, { role: 'host', key: made.hostKey });
    expect(await post(url, 'rooms', {})).toMatchObject(FULL);
    for (const code of [unopened, one.code, two.code])
      expect(await post(url, `rooms/${code}/seats`, {})).toMatchObject(FULL);
    expect((await Player.join(url, two.code, 'two', two.welcome.key)).welcome.seat).toBe('p1');
  });
});

describe('an operator', () => {
  it('gets health and readiness in public, and metrics only on their own port', async () => {
    const statuses = ['healthz', 'readyz', 'metrics'].map(
      async (path) => (await fetch(`${url}/${path}`)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);

    const before = await metrics();
    await (await Player.host(url)).refusalOf('end', {});
    const after = await metrics();
    expect(after.mergerace_rooms).toBeGreaterThan(0);
    expect(after.mergerace_commits_total).toBeGreaterThan(before.mergerace_commits_total);
    expect(after).toMatchObject({ mergerace_ready: 1, 'mergerace_refusals_total{code="out-of-turn"}': 1 });
    expect(after.process_resident_memory_bytes).toBeGreaterThan(0);
  });

  it('finds no secret in the log, and no flood', () => {
    const lines = [];
    const log = createLog('warn', { write: (line) => lines.push(JSON.parse(line)) });
    const cause = Object.assign(new SyntaxError('"typed SECRET\n    at SECRET" is not JSON'), {
      detail: 'SECRET',
    });
    const error = Object.assign(new Error('no postgres://me:SECRET@db/x', { cause }), {
      options: { key: 'SECRET' },
    });
    for (let times = 0; times < 1000; times++) log.error({ err: error }, 'a write failed');
    log.warn('something else');

    expect(JSON.stringify(lines)).not.toContain('SECRET');
    expect(lines).toMatchObject([
      {
        level: 'error',
        msg: 'a write failed',
        err: { message: 'no postgres://db/x', cause: { type: 'SyntaxError' } },
      },
      { level: 'warn', msg: 'something else' },
    ]);
    expect(lines[0].err.stack[0]).toContain('operating.test.ts');
  });

  it.each([
    [/trustProxy.*10\.0\.0\.2/, '--trust-proxy true'],
    [/trustProxy/, '--trust-proxy 1'],
    [/trustProxy/, '--trust-proxy loopback,0.0.0.0/0'],
    [/--redis needs --database/, '--redis redis://:SECRET@127.0.0.1:CLOSED'],
    [
      /--redis needs --public-address/,
      '--lan --redis redis://127.0.0.1:CLOSED --database postgres://127.0.0.1:CLOSED',
    ],
    [/database: must be a URL/, '--database mysql://me:SECRET@127.0.0.1:CLOSED'],
    [
      /database at postgres:\/\/127.0.0.1:\d+\/game: .*ECONNREFUSED/,
      '--database postgres://me:SECRET@127.0.0.1:CLOSED/game',
    ],
    [/publicAddress: must be a host/, '--public-address a;b'],
    [/metrics: must be a port/, '--metrics yes'],
    [/in use.*--metrics/, '--metrics TAKEN'],
  ])('is told %s', async (cause, line) => {
    const args = line.replaceAll('CLOSED', await freePort()).replace('TAKEN', new URL(url).port);
    const { status, stderr } = mergerace(['serve', '--port', '0', ...args.split(' ')], {
      cwd: temporaryFolder(),
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
    expect(stderr).not.toContain('SECRET');
  });
});
