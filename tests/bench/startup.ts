// How much longer than bare Node `merge-file` takes on a small conflict, from start to exit.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder } from '../support/git.ts';
import { BUILT } from '../support/served.ts';

const TARGET_MS = 200;
const ROUNDS = 21;

const VERSIONS = { local: 'let a  =  1;\n', base: 'let a = 1;\n', remote: 'let a = 2;\n' };
const COMMANDS = [
  ['-e', ''],
  [BUILT, 'merge-file', ...Object.keys(VERSIONS), '--path', 'a.ts', '--json'],
];

const [bareNodeMs, mergeFileMs] = inTemporaryFolder((cwd) => {
  for (const [name, text] of Object.entries(VERSIONS)) writeFileSync(join(cwd, name), text);
  const time = (args) => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env: { HOME: cwd } });
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stdout}${stderr}`);
    return performance.now() - start;
  };
  // The commands take turns, so that other load on the machine slows both equally.
  const rounds = Array.from({ length: ROUNDS }, () => COMMANDS.map(time));
  const median = (times) => Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1]);
  return COMMANDS.map((_, index) => median(rounds.map((round) => round[index])));
});

const extraMs = mergeFileMs - bareNodeMs;
console.log(JSON.stringify({ bareNodeMs, mergeFileMs, extraMs, targetMs: TARGET_MS }));
process.exitCode = extraMs < TARGET_MS ? 0 : 1;
