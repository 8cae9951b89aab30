// Runs `resolve --verify "mergerace check"` on the export of each curated puzzle that picks can solve.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInPack } from '@mergerace/server/packs/library';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { shellPath } from '@mergerace/shared/shell';
import { BUILT } from '../support/served.ts';

const TARGET = 0.9;
const check = `${shellPath(process.execPath)} ${shellPath(BUILT)} check`;
const scratch = mkdtempSync(join(tmpdir(), 'mergerace-verify-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd: string, args: string[], env = {}) =>
  spawnSync(process.execPath, [BUILT, ...args], { cwd, encoding: 'utf8', env: { ...process.env, ...env } });

const named = process.argv.slice(2);
const puzzles = builtInPack().curated.filter(
  (puzzle) =>
    (!named.length || named.includes(puzzle.id)) &&
    puzzleView(puzzle).kind === 'conflict' &&
    puzzle.key.answers.every(({ accepted }) => accepted.length),
);
const trials = puzzles.map(({ id }) => {
  const folder = join(scratch, id);
  run(scratch, ['export', id, folder]);
  const { stdout, stderr } = run(folder, ['resolve', '--json', '--no-agent', '--verify', check]);
  if (!stdout) throw new Error(`${id}: ${stderr}`);
  const { resolved, files, verify } = JSON.parse(stdout);
  const isWrong = resolved && run(folder, ['check'], { MERGERACE_VERIFYING: '1' }).status !== 0;
  const why = resolved ? '' : (verify?.cause ?? files[0].reasoning ?? files[0].cause);
  console.log(`${isWrong ? 'WRONG' : resolved ? 'ok' : 'left'}\t${verify?.runs ?? 0} runs\t${id}\t${why}`);
  return { resolved, isWrong, runs: verify?.runs ?? 0 };
});

const resolved = trials.filter((trial) => trial.resolved).length;
const wrong = trials.filter(({ isWrong }) => isWrong).length;
const runs = trials.map((trial) => trial.runs).sort((a, b) => a - b);
console.log(`Resolved ${resolved} of ${trials.length}, of which ${wrong} fail a check.`);
console.log(`Runs of the command: median ${runs[runs.length >> 1]}, at most ${runs.at(-1)}.`);
process.exitCode = Number(wrong > 0 || resolved < TARGET * trials.length);
