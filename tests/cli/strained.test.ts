import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Player } from '../support/player.ts';
import { BUILT, mergerace, serve } from '../support/served.ts';
import { folderWithPack } from './starter-pack.ts';

/** Right for the starter puzzle, and slow enough that the threads are at work when the server is stopped. */
const SLOW_BUT_RIGHT = "for (let n = 0; n < 200_000; n++);\nname = name.trim() || 'anonymous';\n";

it.skipIf(process.platform === 'win32')('a stall of the server marks no right answer wrong', async () => {
  const { url, pid, stop } = await serve(['--pack', 'mine'], { cwd: folderWithPack() });
  onTestFinished(() => stop());
  const players = await Promise.all(
    Array.from({ length: 12 }, async () => {
      const player = await Player.host(url, { settings: { pack: 'mine', seconds: 0 }, start: true });
      await player.until(() => player.view);
      await player.move({ action: 'auto-merge' });
      await sleep(player.view.waitMs + 10);
      player.view.waitMs = 0;
      return player;
    }),
  );
  const moves = players.map((player) =>
    player.move({ action: 'resolve', resolution: { text: SLOW_BUT_RIGHT } }),
  );
  await Promise.race(moves);
  for (const _ of [1, 2]) {
    process.kill(pid, 'SIGSTOP');
    await sleep(700);
    process.kill(pid, 'SIGCONT');
    await sleep(20);
  }
  const verdicts = (await Promise.all(moves)).map(({ chunks }) => chunks[0].report);
  await Promise.all(players.map((player) => player.leave()));
  expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
});

describe.runIf(process.platform === 'linux')('with 4 GB of virtual memory', () => {
  const limited = (args, cwd, NODE_OPTIONS = '') =>
    spawnSync('sh', ['-c', 'ulimit -v 4194304 && exec "$@"', 'sh', process.execPath, BUILT, ...args], {
      cwd,
      env: { ...process.env, NODE_OPTIONS },
      encoding: 'utf8',
      timeout: 60_000,
    });
  const REFUSED = {
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^Checks cannot be run: .*ulimit -v.*NODE_OPTIONS=--disable-wasm-trap-handler\.\n$/,
    ),
  };

  it('serve does not start, and says why in one line', () => {
    expect(limited(['serve', '--port', '0'], folderWithPack())).toMatchObject(REFUSED);
  });

  it('pack check says why in one line, and works with the setting that it names', () => {
    const cwd = folderWithPack();
    expect(limited(['pack', 'check', 'mine'], cwd)).toMatchObject(REFUSED);
    expect(limited(['pack', 'check', 'mine'], cwd, '--disable-wasm-trap-handler').status).toBe(0);
  });

  it('check says why in one line', () => {
    const cwd = folderWithPack();
    mergerace(['export', 'first-puzzle', 'exercise', '--pack', 'mine'], { cwd });
    writeFileSync(join(cwd, 'exercise/src/label.js'), 'export const label = String;\n');
    expect(limited(['check', 'exercise'], cwd)).toMatchObject(REFUSED);
  });
});
