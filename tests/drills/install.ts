// Installs the package outside the checkout, from `npm pack` and from a git URL, and plays a match against each.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { Player } from '../support/player.ts';
import { ROOT, serve } from '../support/served.ts';

const LENGTH = 3;
const scratch = mkdtempSync(join(tmpdir(), 'mergerace-'));
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const SOURCES = {
  'npm pack': () => join(scratch, npm(ROOT, 'pack', '--pack-destination', scratch).trim().split('\n').at(-1)),
  // What is committed, not what is in the work tree.
  'git URL': () => {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim();
    return `git+${pathToFileURL(ROOT)}#${commit}`;
  },
};

async function expectServed(url, path) {
  const response = await fetch(url + path);
  if (!response.ok) throw new Error(`${path} answers ${response.status}`);
  return response.text();
}

async function playMatch(url) {
  const page = await expectServed(url, '/');
  await expectServed(url, page.match(/src="(\/assets\/[^"]+)"/)[1]);

  const settings = { tiers: [1, 2, 3], length: LENGTH, conflictChance: 1, opponents: ['senior'] };
  const player = await Player.host(url, { settings, start: true });
  // The first try at each chunk is typed, so that the installed threads and QuickJS have to judge it.
  let judged = 0;
  await player.finish(({ stage, chunks, current }) => {
    judged += chunks.some(({ report }) => report?.fault?.kind === 'syntax' || report?.checks.length);
    return stage === 'fix' ? { pick: PICKS[chunks[current].missed.length] } : { text: '{{' };
  });
  const { standings } = (await player.until(() => player.review)).review;
  await player.leave();
  if (!judged || standings.length !== 2 || standings.some(({ landed }) => landed !== LENGTH))
    throw new Error(`The match went wrong: ${JSON.stringify(standings)}`);
}

try {
  for (const [name, source] of Object.entries(SOURCES)) {
    const cwd = join(scratch, name.replace(' ', '-'));
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    npm(cwd, 'install', '--no-audit', '--no-fund', source());
    const server = await serve([], { command: join(cwd, 'node_modules/.bin/mergerace'), cwd });
    await playMatch(server.url).finally(server.stop);
    console.log(`${name}: installed, and a match played`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
