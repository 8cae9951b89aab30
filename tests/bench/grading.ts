// The built server over real sockets: typed verdicts for a whole class at once, and picks beside runaway code.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInPack } from '@mergerace/server/packs/library';
import { toText } from '@mergerace/shared/merge/lines';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { modelResolution } from '@mergerace/shared/puzzle/solution';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { Random } from '@mergerace/shared/random';
import { Player } from '../support/player.ts';
import { ROOT, serve } from '../support/served.ts';
import { unknownToJudge } from '../support/typing.ts';

const TYPISTS = 30;
const PICKERS = 30;
const ROUNDS = 3;
const BETWEEN_VOLLEYS_MS = 200;
const THINK_MS = 500;
const TARGETS = { typedMs: 100, pickMs: 50, stopMs: 1000, keptMb: 20 };

const RUNAWAYS = [
  ['time', 'while (true);'],
  ['time', '/(a+)+$/.test("a".repeat(60) + "!");'],
  ['time', 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);'],
  ['memory', 'const all = []; while (true) all.push(new ArrayBuffer(1e6));'],
  ['memory', 'const all = []; while (true) all.push(new Array(1e5).fill(0));'],
  ['memory', 'let text = "x"; while (true) text = (text + text).toLowerCase();'],
  ['recursion', 'const down = () => 1 + down(); down();'],
  ['output', 'while (true) console.log("a line of output");'],
];

const { curated } = builtInPack();
const toType = curated.filter((puzzle) => puzzle.tier === 4 && puzzleView(puzzle).kind === 'conflict');
const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));

/** Packs of known puzzles, so that the players here can know the answers. */
function packOf(name, ids) {
  const pack = join(folder, name);
  mkdirSync(pack);
  writeFileSync(join(pack, 'pack.yaml'), `format: 1\nname: ${name}\n`);
  for (const id of ids) copyFileSync(join(ROOT, `content/puzzles/${id}.yaml`), join(pack, `${id}.yaml`));
  return ['--pack', pack];
}

const packs = [
  ...packOf(
    'typed',
    toType.map(({ id }) => id),
  ),
  ...packOf('runaway', ['coupon-then-round']),
];
const server = await serve(packs, { cwd: folder });
const memoryMb = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`])) / 1024;
const p95 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

/** Starts `count` players, each in a room of their own. */
function seat(count, settings) {
  const request = { start: true, settings: { length: 20, seconds: 0, conflictChance: 1, ...settings } };
  return Promise.all(
    Array.from({ length: count }, async () => {
      const player = await Player.host(server.url, request);
      return player.until(() => player.view);
    }),
  );
}

/** Moves on to the next chunk, and sits out its wait. False when the deal has no more. */
async function reachChunk(player) {
  while (player.view.current === null && player.view.stage !== 'done')
    await player.move({ action: player.view.stage === 'merge' ? 'auto-merge' : 'next' });
  await sleep(player.view.waitMs && player.view.waitMs + 10);
  player.view.waitMs = 0;
  return player.view.stage !== 'done';
}

async function submit(player, resolution) {
  const { current } = player.view;
  const sent = performance.now();
  const view = await player.move({ action: 'resolve', resolution });
  return { ms: performance.now() - sent, report: view.chunks[current].report };
}

async function typeRightly(player) {
  const { puzzle: shown, current } = player.view;
  const puzzle = toType.find((candidate) =>
    [shown.local, shown.remote].some((side) => side.message === firstStop(candidate).local.message),
  );
  const text = toText(unknownToJudge(puzzle, modelResolution(puzzle, current)));
  const { ms, report } = await submit(player, { text });
  if (!report.passed) throw new Error(`A right answer to ${puzzle.id} failed: ${JSON.stringify(report)}`);
  return ms;
}

async function volleys() {
  const players = await seat(TYPISTS, { pack: 'typed' });
  const times = [];
  // Their deals hold the same puzzles, so all finish in the same volley.
  while ((await Promise.all(players.map(reachChunk))).every(Boolean)) {
    await sleep(BETWEEN_VOLLEYS_MS);
    times.push(...(await Promise.all(players.map(typeRightly))));
  }
  await Promise.all(players.map((player) => player.leave()));
  return times;
}

async function picksBesideRunaways() {
  const [pickers, victims] = await Promise.all([
    seat(PICKERS, { tiers: [3] }),
    // A seat for each submission, so that no wait in FIXING comes between two.
    seat(ROUNDS * RUNAWAYS.length, { pack: 'runaway' }),
  ]);
  const picks = [];
  const stops = [];
  const picking = pickers.map(async (player, index) => {
    const random = new Random(`${index}`);
    while (stops.length < victims.length && (await reachChunk(player))) {
      await sleep(2 * THINK_MS * random.fraction());
      picks.push(await submit(player, { pick: random.oneOf(PICKS) }));
    }
  });
  for (const [index, player] of victims.entries()) {
    const [kind, text] = RUNAWAYS[index % RUNAWAYS.length];
    await reachChunk(player);
    const { ms, report } = await submit(player, { text });
    // A bomb that fills its memory slowly meets the time limit first.
    if (![kind, kind === 'memory' && 'time'].includes(report.fault?.kind))
      throw new Error(`${text} was not stopped for ${kind}: ${JSON.stringify(report)}`);
    stops.push({ kind, ms });
  }
  await Promise.all(picking);
  await Promise.all([...pickers, ...victims].map((player) => player.leave()));
  return { picks, stops };
}

async function idleMemoryMb() {
  await sleep(3000);
  return memoryMb();
}

try {
  const typed = await volleys();
  const before = await idleMemoryMb();
  const { picks, stops } = await picksBesideRunaways();
  const after = await idleMemoryMb();

  const slowest = (some) => Math.max(...some.map(({ ms }) => ms));
  for (const [kind, some] of Map.groupBy(stops, ({ kind }) => kind))
    console.log(`stopped for ${kind}: ${some.length} times, within ${Math.ceil(slowest(some))} ms`);
  // A right pick is known from the puzzle's proof. Only a wrong one runs the checks.
  const wrong = picks.filter(({ report }) => !report.passed);
  console.log(`${typed.length} typed verdicts; ${picks.length} picks, ${wrong.length} of them wrong`);

  const figures = {
    typedMs: p95(typed),
    pickMs: p95(picks.map(({ ms }) => ms)),
    stopMs: slowest(stops),
    keptMb: after - before,
  };
  const missed = Object.keys(TARGETS).filter((name) => !(figures[name] < TARGETS[name]));
  if (missed.length) process.exitCode = 1;
  console.log(
    `typed p95 ${figures.typedMs.toFixed(0)} ms (${TYPISTS} at once), picks p95 ${figures.pickMs.toFixed(0)} ms, ` +
      `slowest stop ${figures.stopMs.toFixed(0)} ms, memory ${before.toFixed(0)} MB before and ${after.toFixed(0)} MB after` +
      missed.map((name) => `; MISSED ${name} < ${TARGETS[name]}`).join(''),
  );
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
