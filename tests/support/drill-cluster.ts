import { setTimeout as sleep } from 'node:timers/promises';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { Random } from '@mergerace/shared/random';
import { hostOf, movesIn, startCluster } from './cluster.ts';
import { readLog } from './logs.ts';
import { post, rightResolution } from './player.ts';
import { Stayer } from './stayer.ts';

/** Until every race of a wave is under way, players go slowly, so that the outage finds them all in mid-match. */
const WARM_UP_MS = 1500;

async function until(condition) {
  while (!(await condition())) await sleep(25);
}

const allReady = ({ urls }) =>
  until(async () => (await Promise.all(urls.map((url) => fetch(`${url}/readyz`)))).every(({ ok }) => ok));

async function restart(daemon, awayMs) {
  await daemon.stop();
  await sleep(awayMs);
  await daemon.start();
}

/** The killed process stays dead until its races have ended elsewhere. */
const OUTAGES = {
  async SIGKILL(cluster, [{ stayer }]) {
    const victim = cluster.urls.findIndex((url) => new URL(url).host === hostOf(stayer.player));
    await cluster.servers[victim].stop('SIGKILL');
    return { mend: () => cluster.revive(victim) };
  },
  Redis: (cluster, _, awayMs) => restart(cluster.redis, awayMs),
  PostgreSQL: (cluster, _, awayMs) => restart(cluster.postgres, awayMs),
};

/**
 * Three waves of guests play quick matches on two processes. In the middle of their races, the first sees one
 * process killed, the second Redis, and the third PostgreSQL. Gives what each wave saw, held against the database.
 */
export async function drillCluster(options) {
  const cluster = await startCluster();
  try {
    const waves = [];
    for (const outage of Object.keys(OUTAGES)) waves.push(await playWave(cluster, outage, options));
    return { waves, unhandled: cluster.log().match(/went unhandled|the process failed/g)?.length ?? 0 };
  } finally {
    await cluster.close();
  }
}

async function playWave(cluster, outage, { players, thinkMs, awayMs, wrongShare }) {
  const { urls, store } = cluster;
  const roomOf = async (code) => (await readLog(store, code)).state;
  const deals = new Map();
  let pace = WARM_UP_MS;

  const enter = async (_, index) => {
    const url = urls[index % urls.length];
    const { key } = await post(url, 'guests', {});
    const headers = { authorization: `Bearer ${key}` };
    const { code, message } = await post(url, 'quick', {}, headers);
    if (message) throw new Error(message);
    const random = new Random(`${outage} ${index}`);
    const choose = ({ pr, current }) =>
      !deals.has(code) || random.chance(wrongShare)
        ? { pick: random.oneOf(PICKS) }
        : rightResolution(deals.get(code)[pr], current);
    const script = { choose, pace: () => pace * (0.5 + random.fraction()) };
    const stayer = new Stayer(index % 2 ? urls.toReversed() : urls, code, { key }, script);
    return { code, headers, stayer };
  };
  const guests = await Promise.all(Array.from({ length: players }, enter));
  const rooms = Map.groupBy(guests, ({ code }) => code);
  const counts = () => guests.map(({ stayer }) => stayer.acknowledged.length);
  const isDone = ({ stayer: { player } }) => player.review || player.view?.stage === 'done';
  const allMoveAgain = (before = counts()) =>
    until(() => counts().every((count, index) => count > before[index] || isDone(guests[index])));

  try {
    await until(async () => {
      for (const [code, [{ stayer }]] of rooms)
        if (stayer.player?.view && !deals.has(code)) deals.set(code, (await roomOf(code)).match.deal);
      return deals.size === rooms.size && counts().every(Boolean);
    });
    pace = thinkMs;
    await allMoveAgain();

    const interrupted = new Set(guests.filter((guest) => !isDone(guest)).map(({ code }) => code)).size;
    const hosts = guests.map(({ stayer }) => hostOf(stayer.player));
    const { mend } = (await OUTAGES[outage](cluster, guests, awayMs)) ?? {};
    const from = performance.now();
    // Verdicts that were already on their way are no sign of recovery.
    await sleep(100);
    await allMoveAgain();
    const backMs = performance.now() - from;
    await until(() => guests.every(({ stayer }) => stayer.player.review));
    const moved = guests.filter(({ stayer }, index) => hostOf(stayer.player) !== hosts[index]);
    await mend?.();
    await allReady(cluster);

    const wave = {
      outage,
      interrupted,
      backMs,
      matches: rooms.size,
      moved: new Set(moved.map(({ code }) => code)).size,
      finished: 0,
      acknowledged: 0,
      lost: 0,
      doubled: 0,
      rated: 0,
      misrated: 0,
    };
    for (const [code, seated] of rooms) {
      const {
        events,
        state: { match },
      } = await readLog(store, code);
      const stored = movesIn(events);
      const acknowledged = seated.flatMap(({ stayer }) => stayer.acknowledged.map(({ id }) => id));
      const racers = seated.map(({ stayer }) => match.racers[stayer.player.welcome.seat]);
      wave.finished += match.over && racers.every(({ finishedAt }) => finishedAt !== null);
      wave.acknowledged += acknowledged.length;
      // A move that had to be made again was lost the first time.
      wave.lost += acknowledged.length - new Set(acknowledged).intersection(new Set(stored)).size;
      wave.doubled += stored.length - new Set(stored).size;
      for (const guest of seated) {
        const isRight = await isRatedOnce(urls[0], guest, seated.length > 1);
        wave[isRight ? 'rated' : 'misrated']++;
      }
    }
    return wave;
  } finally {
    for (const { stayer } of guests) stayer.quit();
  }
}

/** A race among people leaves one change, which leads to the present rating. One alone leaves none. */
async function isRatedOnce(url, { headers }, isRated) {
  const profile = async () => (await fetch(`${url}/api/profile`, { headers })).json();
  let { rating, ratings } = await profile();
  for (let tries = 0; isRated && !ratings.length && tries < 20; tries++)
    ({ rating, ratings } = await sleep(500).then(profile));
  return ratings.length === Number(isRated) && ratings.every(({ after }) => after === rating);
}
