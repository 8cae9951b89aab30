import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { DATABASE_FILE } from '@mergerace/server/store/sqlite';
import { afterAll, expect, it } from 'vitest';
import { asHost, hostClass } from '../support/class.ts';
import { get, Player, post } from '../support/player.ts';
import { mergerace, ROOT, serve } from '../support/served.ts';

const KEY = 'a-class-key';
const PACK = join(ROOT, 'content/starter-pack');
const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
const server = await serve(['--data', data, '--class-pack', PACK], {
  env: { ...process.env, MERGERACE_CLASS_KEY: KEY },
});
afterAll(() => server.stop().then(() => rmSync(data, { recursive: true })));
const { url } = server;
const isOnDisk = (text) => readdirSync(data).some((name) => readFileSync(join(data, name)).includes(text));

it('a pack for classes is dealt in no other room, and needs a class key', async () => {
  const refused = { code: 'not-allowed', message: 'pack: this pack is served to classes only' };
  expect((await get(url, 'catalog')).packs.map(({ id }) => id)).toEqual(['built-in']);
  expect(await post(url, 'rooms', { settings: { pack: 'starter-pack' } })).toMatchObject(refused);
  expect(await (await Player.host(url)).refusalOf('settings', { pack: 'starter-pack' })).toMatchObject(
    refused,
  );

  expect((await get(url, 'class-options', KEY)).packs.map(({ classOnly }) => classOnly)).toEqual([
    false,
    true,
  ]);
  const { host } = await hostClass(url, [{ pack: 'starter-pack' }], {}, KEY);
  expect(host.console).toMatchObject({
    classOnlyPacks: ['starter-pack'],
    rounds: [{ puzzles: [expect.any(String)] }],
  });
  expect(mergerace(['serve', '--class-pack', PACK])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('MERGERACE_CLASS_KEY'),
  });
});

it("a deleted class's title and nicknames are in no file while the server runs", async () => {
  const made = await hostClass(url, [{ puzzles: ['month-zero'] }], { title: 'A title to forget' }, KEY);
  await Player.join(url, made.code, 'a name to forget');
  expect(['A title to forget', 'a name to forget'].map(isOnDisk)).toEqual([true, true]);
  await asHost(url, made, '', 'DELETE');
  expect(['A title to forget', 'a name to forget'].map(isOnDisk)).toEqual([false, false]);
});

it('while another program locks the database, pages load, clocks stop, and the host can pause', async () => {
  const { host, code } = await hostClass(url, [{ puzzles: ['month-zero'], seconds: 600 }], {}, KEY);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.view);
  const other = new DatabaseSync(join(data, DATABASE_FILE), { timeout: 5000 });
  other.exec('begin immediate');

  await learner.until(() => learner.state.stalled);
  const left = learner.state.endsAt - learner.state.pausedAt;
  await expect(learner.move({ action: 'auto-merge' })).rejects.toThrow('not saved');
  const ready = await fetch(`${url}/readyz`);
  expect([ready.status, await ready.text(), (await fetch(url)).status]).toEqual([
    503,
    'database is locked',
    200,
  ]);
  expect((await get(url, `rooms/${code}`)).isClass).toBe(true);
  host.room.send('pause', { paused: true });
  await host.until(() => host.console.paused && host.console.storageFailure);

  other.close();
  await learner.until(() => !learner.state.stalled);
  expect(learner.state.endsAt - learner.state.pausedAt).toBe(left);
  host.room.send('pause', { paused: false });
  await learner.until(() => !learner.state.pausedAt);
  expect((await learner.move({ action: 'auto-merge' })).step).toBe(1);
});
