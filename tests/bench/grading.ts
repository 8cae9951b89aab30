// The built server over real sockets: typed verdicts for a whole class at once, and picks beside runaway code.

import { execFileSync } from 'node:child_process';
import { copyFileSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInPack } from '@mergerace/server/packs/library';
import { languageOf } from '@mergerace/shared/languages/languages';
import { toText } from '@mergerace/shared/merge/lines';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { modelResolution } from '@mergerace/shared/puzzle/solution';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { Random } from '@mergerace/shared/random';
import { Player } from '../support/player.ts';
import { ROOT, serve } from '../support/served.ts';
import { unknownToJudge } from '../support/typing.ts';

const TYPISTS = 30;
const PICKERS = 30;
const LONGEST_DEAL = 20;
const ROUNDS = 3;
const BETWEEN_VOLLEYS_MS = 200;
const THINK_MS = 500;

const JAVASCRIPT_RUNAWAYS = [
  ['time', 'while (true);'],
  ['time', '/(a+)+$/.test("a".repeat(60) + "!");'],
  ['time', 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);'],
  ['memory', 'const all = []; while (true) all.push(new ArrayBuffer(1e6));'],
  ['memory', 'const all = []; while (true) all.push(new Array(1e5).fill(0));'],
  ['memory', 'let text = "x"; while (true) text = (text + text).toLowerCase();'],
  ['recursion', 'const down = () => 1 + down(); down();'],
  ['output', 'while (true) console.log("a line of output");'],
];

const PYTHON_RUNAWAYS = [
  ['time', 'while True: pass'],
  ['time', '__import__("re").match("(a+)+$", "a" * 60 + "!")'],
  ['time', 'sum(__import__("itertools").repeat(0))'],
  ['memory', '[bytearray(10**6) for _ in range(10**6)]'],
  ['memory', '[[0] * 10**5 for _ in range(10**6)]'],
  ['memory', '"x" * 10**9'],
  ['recursion', '(lambda down: down(down))(lambda down: down(down))'],
  ['output', 'while True: print("a line of output")'],
];

/** `keptMb` is what the runaway code leaves behind, and `grownMb` is all that the language adds to the server. */
const LANGUAGES = {
  javascript: {
    runaways: JAVASCRIPT_RUNAWAYS,
    targets: { typedMs: 100, pickMs: 50, stopMs: 1000, keptMb: 20 },
    victim: join(ROOT, 'content/puzzles/coupon-then-round.yaml'),
  },
  python: {
    runaways: PYTHON_RUNAWAYS,
    targets: { typedMs: 300, pickMs: 50, stopMs: 2000, grownMb: 400 },
    victim: join(import.meta.dirname, 'runaway-python.yaml'),
  },
};

const { curated } = builtInPack();
const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));

const fileOf = ({ id }) => globSync(join(ROOT, `content/puzzles/**/${id}.yaml`))[0];

/** The curated conflicts of a tier that are run as this language. Data files are run as JavaScript. */
function conflictsIn(language, tier) {
  return curated
    .filter((puzzle) => puzzle.tier === tier && !puzzle.key.command && puzzleView(puzzle).kind === 'conflict')
    .filter((puzzle) => {
      const { runtime, kind } = languageOf(firstFile(puzzle).path);
      return (runtime ?? (kind !== 'code' && 'javascript')) === language;
    })
    .slice(0, LONGEST_DEAL);
}

/** Packs of known puzzles, so that the players here can know the answers. */
function packOf(name, files) {
  const pack = join(folder, name);
  mkdirSync(pack);
  writeFileSync(join(pack, 'pack.yaml'), `format: 2\nname: ${name}\n`);
  for (const file of files) copyFileSync(file, join(pack, basename(file)));
  return ['--pack', pack];
}

const packs = Object.entries(LANGUAGES).flatMap(([language, { victim }]) => [
  ...packOf(`${language}-typed`, conflictsIn(language, 4).map(fileOf)),
  ...packOf(`${language}-picked`, conflictsIn(language, 3).map(fileOf)),
  ...packOf(`${language}-runaway`, [victim]),
]);
const server = await serve(packs, { cwd: folder });
const memoryMb = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`])) / 1024;
const p95 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

/** Starts `count` players, each in a room of their own. */
function seat(count, settings) {
  const request = {
    start: true,
    settings: { length: LONGEST_DEAL, seconds: 0, conflictChance: 1, ...settings },
  };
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

async function typeRightly(player, toType) {
  const { puzzle: shown, current } = player.view;
  const puzzle = toType.find((candidate) =>
    [shown.local, shown.remote].some((side) => side.message === firstStop(candidate).local.message),
  );
  const text = toText(unknownToJudge(puzzle, modelResolution(puzzle, current)));
  const { ms, report } = await submit(player, { text });
  if (!report.passed) throw new Error(`A right answer to ${puzzle.id} failed: ${JSON.stringify(report)}`);
  return ms;
}

async function volleys(language) {
  const players = await seat(TYPISTS, { pack: `${language}-typed` });
  const toType = conflictsIn(language, 4);
  const times = [];
  // Their deals hold the same puzzles, so all finish in the same volley.
  while ((await Promise.all(players.map(reachChunk))).every(Boolean)) {
    await sleep(BETWEEN_VOLLEYS_MS);
    times.push(...(await Promise.all(players.map((player) => typeRightly(player, toType)))));
  }
  await Promise.all(players.map((player) => player.leave()));
  return times;
}

async function picksBesideRunaways(language, runaways) {
  const [pickers, victims] = await Promise.all([
    seat(PICKERS, { pack: `${language}-picked` }),
    // A seat for each submission, so that no wait in FIXING comes between two.
    seat(ROUNDS * runaways.length, { pack: `${language}-runaway` }),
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
    const [kind, text] = runaways[index % runaways.length];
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

async function measure(language, { runaways, targets }) {
  const start = await idleMemoryMb();
  const typed = await volleys(language);
  const before = await idleMemoryMb();
  const { picks, stops } = await picksBesideRunaways(language, runaways);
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
    grownMb: Math.max(before, after) - start,
  };
  const missed = Object.keys(targets).filter((name) => !(figures[name] < targets[name]));
  if (missed.length) process.exitCode = 1;
  console.log(
    `${language}: typed p95 ${figures.typedMs.toFixed(0)} ms (${TYPISTS} at once), picks p95 ${figures.pickMs.toFixed(0)} ms, ` +
      `slowest stop ${figures.stopMs.toFixed(0)} ms, memory ${[start, before, after].map(Math.round).join(', ')} MB at the start and after each part` +
      missed.map((name) => `; MISSED ${name} < ${targets[name]}`).join(''),
  );
}

try {
  for (const [language, terms] of Object.entries(LANGUAGES)) await measure(language, terms);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
