import { expect, it, onTestFinished } from 'vitest';
import { Player } from '../support/player.ts';
import { mergerace, serve } from '../support/served.ts';
import { folderWithPack, PUZZLE, workingFolder } from './starter-pack.ts';

async function served(args, cwd) {
  const server = await serve(args, { cwd });
  onTestFinished(() => server.stop());
  return server;
}

it('serves the page on loopback, and ends with status 0 when told to', async () => {
  const { url, stop } = await served(['--port', '0'], workingFolder());
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await (await fetch(url)).text()).toContain('<title>Mergerace');
  expect(await stop()).toEqual([0, null]);
});

it('offers a pack in the lobby, and judges its puzzle', async () => {
  const { url } = await served(['--pack', 'mine'], folderWithPack());
  const { packs } = await (await fetch(`${url}/api/catalog`)).json();
  expect(packs).toContainEqual(expect.objectContaining({ id: 'mine', name: 'My pack', tiers: [2] }));

  const player = await Player.host(url, { settings: { pack: 'mine' }, start: true });
  await player.finish(({ puzzle }) => ({
    pick: puzzle.local.branch === 'main' ? 'both-local-first' : 'both-remote-first',
  }));
  const { standings } = (await player.until(() => player.review)).review;
  expect(standings).toMatchObject([{ landed: 1, right: 1, tried: 1 }]);
  await player.leave();
});

it.each([
  ['tier: 2', 'tier: 7', /first-puzzle.yaml:\d+: tier/],
  ['[both-local-first]', '[local]', /first-puzzle.yaml:\d+: .*chunk 1 = local is declared right/],
])('does not start with a pack that has %j as %j', (right, wrong, cause) => {
  const cwd = folderWithPack({ 'first-puzzle.yaml': PUZZLE.replace(right, wrong) });
  expect(mergerace(['serve', '--port', '0', '--pack', 'mine'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

it('says in one line that its port is in use', async () => {
  const { port } = new URL((await served([], workingFolder())).url);
  expect(mergerace(['serve', '--port', port], { cwd: workingFolder() })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^Port ${port} is in use\\..*--port.*\\n$`)),
  });
});

it.each(['http', '70000'])('refuses the port %s', (port) => {
  expect(mergerace(['serve', '--port', port], { cwd: workingFolder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('port'),
  });
});
