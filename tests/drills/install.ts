// Installs the package outside the checkout, from `npm pack` and from a git URL, and plays a match against each.
// It also follows docs/packs.md to a played Python puzzle and a played Java one, which needs a JDK.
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

/** Each starter puzzle's answer, in a layout that no pick has. */
const ANSWERS = {
  python: '    name = name.strip() or "anonymous"',
  java: 'name = name.strip(); // first\nif (name.isEmpty())\n  name = "anonymous";',
};

async function playNewPacks(command, cwd) {
  const mergerace = (...args) =>
    execFileSync(process.execPath, [command, ...args], { cwd, encoding: 'utf8' });
  for (const language of Object.keys(ANSWERS)) mergerace('pack', 'new', language, '--language', language);
  mergerace('pack', 'check', 'python');
  mergerace('pack', 'prove', 'java', '--yes');

  // With no PATH, the server can reach neither a JDK nor a Python of the machine's.
  const env = { ...process.env, PATH: '' };
  const server = await serve(['--pack', 'python', '--pack', 'java'], { command, cwd, env });
  try {
    for (const [pack, text] of Object.entries(ANSWERS)) {
      const player = await Player.host(server.url, {
        settings: { pack, tiers: [2], opponents: [] },
        start: true,
      });
      await player.finish(({ stage }) => (stage === 'fix' ? { text } : { pick: 'local' }));
      const { puzzles } = (await player.until(() => player.review)).review;
      await player.leave();
      const [pick, typed] = puzzles[0].chunks[0].attempts.map(({ report }) => report);
      if (!pick.checks.some(({ failure }) => failure) || !typed?.passed)
        throw new Error(`The ${pack} puzzle went wrong: ${JSON.stringify([pick, typed])}`);
    }
  } finally {
    await server.stop();
  }
}

try {
  for (const [name, source] of Object.entries(SOURCES)) {
    const cwd = join(scratch, name.replace(' ', '-'));
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    npm(cwd, 'install', '--no-audit', '--no-fund', source());
    const command = join(cwd, 'node_modules/.bin/mergerace');
    const server = await serve([], { command, cwd });
    await playMatch(server.url).finally(server.stop);
    await playNewPacks(command, cwd);
    console.log(`${name}: installed, and a match, a Python pack and a Java pack played`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
