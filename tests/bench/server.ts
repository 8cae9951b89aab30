// The built game beside two plain Colyseus rooms, under real SDK clients. Name parts to run only those:
// cost, capacity, leaks.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/figures.ts';
import { gameCrowd, plainCrowd } from './server/crowd.ts';
import { measureLeaks } from './server/leaks.ts';
import { startBare, startGame, startStoring } from './server/measured.ts';

const TARGETS = { cpuRatio: 2, memoryRatio: 1.5, p99Ms: 50, heapGrowth: 0.1 };
/** Rooms start one after another over this time, and are then watched to about the end of their match. */
const STARTING_MS = 15_000;
const RUNNING_MS = 35_000;
/** On a shared machine one run's CPU time strays by a tenth, so the figures are medians of runs in turn. */
const ROUNDS = 3;
const SERVERS = { bare: startBare, storing: startStoring, game: startGame };
const CAPACITY_STEPS = [3000, 4000, 5000, 6000, 8000];

const named = process.argv.slice(2).filter((arg) => !arg.startsWith('--'));
const wants = (part) => !named.length || named.includes(part);
const mb = (bytes) => Math.round(bytes / 2 ** 20);

/** CPU counts all of the server's threads, from the first deal on. */
async function load(name, players) {
  const server = await SERVERS[name]();
  const crowd = await (name === 'game' ? gameCrowd : plainCrowd)(server, players);
  const before = await server.ask();
  for (const [index, room] of crowd.rooms.entries())
    setTimeout(crowd.start, (STARTING_MS * index) / crowd.rooms.length, room);
  await sleep(STARTING_MS + RUNNING_MS);
  const { cpuUs, rss } = await server.ask();
  const figures = {
    moves: crowd.moves,
    refused: crowd.refused,
    usPerMove: Math.round((cpuUs - before.cpuUs) / crowd.moves),
    rssMb: mb(rss),
    ...(name === 'game' && { p99Ms: Math.round(percentile(crowd.verdictMs, 0.99)) }),
  };
  console.log(name, players, figures);
  crowd.stop();
  await server.stop();
  return figures;
}

const results = [];
const report = (text, met) => results.push({ text: met ? text : `${text} MISSED`, met });
const isQuick = ({ p99Ms, refused }) => p99Ms < TARGETS.p99Ms && !refused;

let held = 0;
if (wants('cost')) {
  const rounds = Array.from({ length: ROUNDS }, () => ({}));
  for (const round of rounds) for (const name of Object.keys(SERVERS)) round[name] = await load(name, 2000);
  const median = (figureOf) => percentile(rounds.map(figureOf), 0.5);
  const mediansOf = (name) =>
    Object.fromEntries(Object.keys(rounds[0][name]).map((key) => [key, median((round) => round[name][key])]));
  for (const name of Object.keys(SERVERS)) console.log('median', name, mediansOf(name));
  const game = { ...mediansOf('game'), refused: rounds.some((round) => round.game.refused) };
  const small = await load('game', 200);

  const ratio = (key, other) => median((round) => round.game[key] / round[other][key]);
  const [cpu, overStoring, memory] = [
    ratio('usPerMove', 'bare'),
    ratio('usPerMove', 'storing'),
    ratio('rssMb', 'bare'),
  ];
  report(`CPU a move ${game.usPerMove} µs, ${cpu.toFixed(2)} times the bare room's`, cpu <= TARGETS.cpuRatio);
  report(`${overStoring.toFixed(2)} times the storing room's`, overStoring < 1);
  report(
    `memory ${game.rssMb} MB, ${memory.toFixed(2)} times the bare room's`,
    memory <= TARGETS.memoryRatio,
  );
  report(`verdict p99 ${game.p99Ms} ms with 2,000 players`, isQuick(game));
  // In proportion: ten times the players cost no more for each move, nor over ten times the memory.
  const growth = [game.usPerMove / small.usPerMove, game.rssMb / small.rssMb];
  report(
    `from 200 players, CPU a move ×${growth[0].toFixed(2)} and memory ×${growth[1].toFixed(1)}`,
    growth[0] <= 1.1 && growth[1] <= 10,
  );
  if (isQuick(game)) held = 2000;
}
if (wants('capacity')) {
  for (const players of CAPACITY_STEPS) {
    if (!isQuick(await load('game', players))) break;
    held = players;
  }
  report(`holds ${held || `under ${CAPACITY_STEPS[0]}`} players at that p99`, true);
}
if (wants('leaks')) {
  const { warm, after } = await measureLeaks(1000);
  const growth = after.heapUsed / warm.heapUsed - 1;
  report(
    `after 1,000 matches heap ${(100 * growth).toFixed(1)}% over ${mb(warm.heapUsed)} MB, ${after.rooms} rooms, ${after.timers - warm.timers} more timers`,
    growth <= TARGETS.heapGrowth && !after.rooms && after.timers <= warm.timers,
  );
}
console.log(results.map(({ text }) => text).join('; '));
process.exit(results.every(({ met }) => met) ? 0 : 1);
