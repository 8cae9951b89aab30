// Two processes on real Redis and PostgreSQL, through a killed process and a crash of each of those.
import { drillCluster } from '../support/drill-cluster.ts';

const PLAYERS = 100;
setTimeout(() => {
  console.log('The matches did not finish within 10 minutes');
  process.exit(1);
}, 600_000).unref();

const { waves, unhandled } = await drillCluster({
  players: PLAYERS,
  thinkMs: 700,
  awayMs: 6000,
  wrongShare: 0.2,
});
console.table(waves.map(({ backMs, ...wave }) => ({ ...wave, backMs: Math.round(backMs) })));

const sum = (field) => waves.reduce((total, wave) => total + wave[field], 0);
const [afterKill, afterRedis, afterPostgres] = waves.map(({ backMs }) => (backMs / 1000).toFixed(1));
console.log(
  `${sum('finished')} of ${sum('matches')} matches finished, ${sum('moved')} of them on another process; ` +
    `${sum('acknowledged')} moves acknowledged, ${sum('lost')} lost, ${sum('doubled')} doubled; ` +
    `${sum('rated')} of ${3 * PLAYERS} ratings right; ${unhandled} unhandled errors; all moving again ` +
    `${afterKill} s after SIGKILL, ${afterRedis} s after Redis and ${afterPostgres} s after PostgreSQL came back`,
);
const missed =
  sum('finished') < sum('matches') || sum('lost') || sum('doubled') || sum('misrated') || unhandled;
const idle = !waves[0].moved || waves.some(({ interrupted }) => !interrupted);
process.exit(missed || idle ? 1 : 0);
