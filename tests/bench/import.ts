// node tests/bench/import.ts [--whole-merges] REPO…   Imports each repository with the built command, and checks its pack.
// Each whole merge is also exported, and held against the merge that it came from.
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inScratchFolder } from '@mergerace/git/repository/folders';
import { againstOriginals } from '../support/original-merges.ts';
import { BUILT, mergerace, serve } from '../support/served.ts';

const isWhole = process.argv.includes('--whole-merges');
const TARGET = isWhole
  ? { puzzles: 40, seconds: 30, megabytes: 500 }
  : { puzzles: 100, seconds: 60, megabytes: 300 };
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const run = promisify(execFile);

/** The most that the git processes of a command held at once, sampled five times a second. */
async function peakOfGit(command) {
  let peakKb = 0;
  while (command.exitCode === null && command.signalCode === null) {
    const { stdout } = await run('ps', ['-A', '-o', 'ppid=,rss=,comm=']);
    const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/));
    const own = rows.filter(([parent, , name]) => Number(parent) === command.pid && name.endsWith('git'));
    peakKb = Math.max(
      peakKb,
      own.reduce((sum, [, kb]) => sum + Number(kb), 0),
    );
    await sleep(200);
  }
  return peakKb;
}

async function timed(work) {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}

async function measure(repository, pack) {
  const importing = run(process.execPath, [
    '--import',
    REPORT_MEMORY,
    BUILT,
    'import',
    repository,
    '--out',
    pack,
    isWhole ? '--whole-merges' : '--all',
    '--json',
  ]);
  const [[{ stdout, stderr }, seconds], gitKb] = await Promise.all([
    timed(() => importing),
    peakOfGit(importing.child),
  ]);
  const counts = JSON.parse(stdout);
  console.log(repository, counts);

  const proofs = JSON.parse(mergerace(['pack', 'check', pack, '--json']).stdout);
  const proven = proofs.filter(({ problems }) => !problems.length).length;
  const megabytes = (Number(stderr.trim().split('\n').at(-1)) + gitKb) / 1024;
  const packMegabytes =
    readdirSync(pack).reduce((sum, name) => sum + statSync(join(pack, name)).size, 0) / 2 ** 20;
  const [server, serveSeconds] = await timed(() => serve(['--pack', pack]));
  await server.stop();

  const problems = isWhole ? await againstOriginals(repository, pack, console.log) : [];
  for (const problem of problems) console.log(problem);

  const isMet =
    !problems.length &&
    proven === counts.puzzles &&
    proven >= TARGET.puzzles &&
    seconds < TARGET.seconds &&
    Math.max(megabytes, packMegabytes) < TARGET.megabytes;
  if (!isMet) process.exitCode = 1;
  return `${repository}: ${proven} of ${counts.puzzles} puzzles proven from ${counts.merges} merges, ${seconds.toFixed(1)} s, peak ${megabytes.toFixed(0)} MB, pack ${packMegabytes.toFixed(1)} MB, served in ${serveSeconds.toFixed(1)} s${isMet ? '' : ' (MISS)'}`;
}

const repositories = process.argv.slice(2).filter((word) => word !== '--whole-merges');
if (!repositories.length) {
  console.error('Name one or more full clones, such as those of expressjs/express and pallets/flask.');
  process.exit(2);
}
const figures = [];
for (const repository of repositories)
  figures.push(await inScratchFolder((scratch) => measure(repository, join(scratch, 'pack'))));
console.log(figures.join('; '));
