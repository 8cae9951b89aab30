import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'vitest';
import { drillClass } from '../support/drill-class.ts';
import { Player, post } from '../support/player.ts';
import { serve } from '../support/served.ts';

// Each has a server of its own, and spends most of its time waiting for it.
it.concurrent('a small class loses and doubles no move through a dropped network and a killed server', async ({
  expect,
}) => {
  const { acknowledged, lost, doubled, backMs } = await drillClass({
    learners: 8,
    minutes: 20,
    thinkMs: 20,
    wrongShare: 0.08,
  });
  expect({ lost, doubled, outages: backMs.length }).toEqual({ lost: 0, doubled: 0, outages: 2 });
  expect(acknowledged).toBeGreaterThan(8 * 20);
}, 300_000);

it.concurrent.for(['SIGKILL', 'SIGTERM'])(
  'a race comes back after %s, with its clock paused for the gap',
  async (signal, { expect, onTestFinished }) => {
    const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
    let server = await serve(['--data', data]);
    onTestFinished(() => server.stop().then(() => rmSync(data, { recursive: true })));
    const before = await Player.host(server.url, {
      start: true,
      settings: { conflictChance: 1, opponents: ['mid'] },
    });
    await before.until(() => before.view);
    await before.move({ action: 'auto-merge' });
    await before.move({ action: 'resolve', resolution: { pick: 'local' } });

    await server.stop(signal);
    const stoppedAt = Date.now();
    server = await serve(['--data', data]);
    const down = Date.now() - stoppedAt;
    const after = await Player.join(server.url, before.code, 'x', before.welcome.key);
    expect((await after.until(() => after.view)).view).toEqual(before.view);
    expect(after.me.score).toBe(before.view.chunks[0].points);
    expect(after.state.endsAt - before.state.endsAt).toBeGreaterThanOrEqual(down);
  },
);

it.concurrent('an operator can require a key to make a class, and trust a proxy', async ({
  expect,
  onTestFinished,
}) => {
  const server = await serve(['--trust-proxy', 'loopback'], {
    env: { ...process.env, MERGERACE_CLASS_KEY: 'clé du prof' },
  });
  onTestFinished(() => server.stop());
  const make = (key, from) =>
    post(
      server.url,
      'classes',
      { title: 'x', rounds: [{ title: 'x', length: 1 }] },
      { authorization: `Bearer ${encodeURIComponent(key)}`, 'x-forwarded-for': from },
    );
  expect((await make('guess', '203.0.113.1')).status).toBe(403);
  expect((await fetch(`${server.url}/api/class-options`)).status).toBe(403);

  const statuses = [];
  while (statuses.at(-1) !== 429) statuses.push((await make('clé du prof', '203.0.113.1')).status);
  expect(new Set(statuses)).toEqual(new Set([201, 429]));
  expect((await make('clé du prof', '203.0.113.2')).status).toBe(201);
});

it.concurrent('`serve --lan` prints where others reach it, with a QR code if it is on a network', async ({
  expect,
  onTestFinished,
}) => {
  const server = await serve(['--lan']);
  onTestFinished(() => server.stop());
  const [first] = (await (await fetch(`${server.url}/api/catalog`)).json()).lanUrls;
  await expect.poll(server.output).toContain(first ? `open ${first}` : 'on no network');
  expect(server.output().includes('\x1b[47m')).toBe(first !== undefined);
});
