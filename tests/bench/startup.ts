// How much longer than bare Node `merge-file` takes on a small conflict, from start to exit.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder } from '../support/git.ts';
import { BUILT } from '../support/served.ts';

const TARGET_MS = 150;
const ROUNDS = 21;

// A fast path resolves this, so the file's parser is loaded too. It is valid in each of the languages.
const VERSIONS = { local: '[ 1 ]\n', base: '[1]\n', remote: '[2]\n' };
const mergeFile = (path) => [BUILT, 'merge-file', ...Object.keys(VERSIONS), '--path', path, '--json'];
const COMMANDS = {
  node: ['-e', ''],
  text: mergeFile('a.txt'),
  typescript: mergeFile('a.ts'),
  yaml: mergeFile('a.yaml'),
  python: mergeFile('a.py'),
};

const medians = inTemporaryFolder((cwd) => {
  for (const [name, text] of Object.entries(VERSIONS)) writeFileSync(join(cwd, name), text);
  const time = (args) => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env: { HOME: cwd } });
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stdout}${stderr}`);
    return performance.now() - start;
  };
  // The commands take turns, so that a busy moment slows them alike.
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(COMMANDS).map(time));
  return Object.keys(COMMANDS).map((name, index) => ({
    name,
    ms: rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1],
  }));
});

const [bare, ...others] = medians;
const extra = Object.fromEntries(others.map(({ name, ms }) => [name, Math.round(ms - bare.ms)]));
console.log(JSON.stringify({ bareNodeMs: Math.round(bare.ms), extraMs: extra, targetMs: TARGET_MS }));
process.exitCode = Object.values(extra).every((ms) => ms < TARGET_MS) ? 0 : 1;
