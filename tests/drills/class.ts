// 200 learners from one address, through a plan, a dropped network and a killed server. Then they duel in pairs.

import { drillClass } from '../support/drill-class.ts';
import { drillDuel } from '../support/drill-duel.ts';
import { percentile } from '../support/figures.ts';

const LEARNERS = 200;
setTimeout(() => {
  console.log('The class did not finish within 20 minutes');
  process.exit(1);
}, 1_200_000).unref();

const { acknowledged, lost, doubled, verdictMs, backMs } = await drillClass({
  learners: LEARNERS,
  minutes: 45,
  thinkMs: 1500,
});
const p99 = percentile(verdictMs, 0.99);
const [afterDrop, afterKill] = backMs.map((ms) => (ms / 1000).toFixed(1));
console.log(
  `${LEARNERS} learners, ${acknowledged} moves acknowledged, ${lost} lost, ${doubled} doubled; ` +
    `all back ${afterDrop} s after the drop and ${afterKill} s after SIGKILL; ` +
    `verdict p50 ${percentile(verdictMs, 0.5).toFixed(0)} ms, p99 ${p99.toFixed(0)} ms`,
);
let hasFailed = lost || doubled || Math.max(...backMs) >= 10_000 || p99 >= 100;

for (const [duel, runs] of [
  ['pizza-order', 8],
  ['py-high-scores', 4],
]) {
  const seen = await drillDuel({ pairs: LEARNERS / 2, duel, runs, everyMs: 10_000 });
  const [p50, p95] = [0.5, 0.95].map((share) => percentile(seen.runMs, share));
  console.log(
    `${LEARNERS / 2} pairs in ${duel}, ${seen.acknowledged} moves acknowledged, ${seen.lost} lost, ` +
      `${seen.doubled} doubled; ${seen.runMs.length} check runs, p50 ${p50.toFixed(0)} ms, p95 ${p95.toFixed(0)} ms`,
  );
  hasFailed ||= seen.lost || seen.doubled || p95 >= 500;
}
process.exit(hasFailed ? 1 : 0);
