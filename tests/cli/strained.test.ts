import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Player } from '../support/player.ts';
import { BUILT, mergerace, serve } from '../support/served.ts';
import { folderWithPack, workingFolder } from './starter-pack.ts';

const ANSWERS = 200;
const PLAYERS = 10;
/** A file that adds 1 and 2 once both sides are kept, and a right answer that no pick gives. */
const LANGUAGES = {
  js: { file: (line) => `export let n = 0;\n${line};\n`, typed: 'for (const k of [1, 2]) n += k;' },
  ts: { file: (line) => `export let n: number = 0;\n${line};\n`, typed: 'n += 3 as number;' },
  py: { file: (line) => `n = 0\n${line}\n`, typed: 'for k in 1, 2:\n    n += k' },
};

function writePack(folder, extension, { file }) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'pack.yaml'), `format: 2\nname: ${extension}\n`);
  for (let number = 0; number < ANSWERS / PLAYERS; number++) {
    const puzzle = {
      title: `Sum ${number}`,
      tier: 2,
      concepts: ['sums'],
      path: `sum${number}.${extension}`,
      base: file('n += 0'),
      local: { branch: 'one', message: 'Add one', text: file('n += 1') },
      remote: { branch: 'two', message: 'Add two', text: file('n += 2') },
      checks: [{ name: 'both are added', for: 'merge', run: 'n', expect: 3 }],
      answers: [{ accepted: ['both-local-first', 'both-remote-first'], why: 'Both count.' }],
    };
    writeFileSync(join(folder, `${number}.yaml`), JSON.stringify(puzzle));
  }
}

it.skipIf(process.platform === 'win32')('stalls of the server mark no right answer wrong', async () => {
  const cwd = workingFolder();
  const packs = Object.keys(LANGUAGES);
  for (const pack of packs) writePack(join(cwd, pack), pack, LANGUAGES[pack]);
  const { url, pid, stop } = await serve(
    packs.flatMap((pack) => ['--pack', pack]),
    { cwd },
  );
  onTestFinished(() => stop());

  const settings = { seconds: 0, length: ANSWERS / PLAYERS, conflictChance: 1 };
  const seats = await Promise.all(
    packs.flatMap((pack) =>
      Array.from({ length: PLAYERS }, async () => {
        const player = await Player.host(url, { settings: { ...settings, pack }, start: true });
        return { pack, player: await player.until(() => player.view) };
      }),
    ),
  );
  const verdicts = Object.fromEntries(packs.map((pack) => [pack, []]));
  let isPlaying = true;
  const playing = Promise.all(
    seats.map(async ({ pack, player }) => {
      while (true) {
        await player.move({ action: 'auto-merge' });
        const { chunks } = await player.move({
          action: 'resolve',
          resolution: { text: LANGUAGES[pack].typed },
        });
        verdicts[pack].push(chunks[0].report);
        if (!chunks[0].report.passed || player.view.pr === settings.length - 1) break;
        await player.move({ action: 'next' });
      }
      await player.leave();
    }),
  ).finally(() => {
    isPlaying = false;
  });
  const stalling = async () => {
    while (isPlaying) {
      process.kill(pid, 'SIGSTOP');
      await sleep(700);
      process.kill(pid, 'SIGCONT');
      await sleep(500);
    }
  };
  await Promise.all([playing, stalling()]);

  expect(
    Object.values(verdicts)
      .flat()
      .filter(({ passed }) => !passed),
  ).toEqual([]);
  expect(packs.map((pack) => verdicts[pack].length)).toEqual(packs.map(() => ANSWERS));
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
