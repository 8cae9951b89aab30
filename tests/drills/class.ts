// 200 learners from one address, through a plan, a dropped network and a killed server.
import { drillClass } from '../support/drill-class.ts';
import { percentile } from '../support/figures.ts';

const LEARNERS = 200;
setTimeout(() => {
  console.log('The class did not finish within 10 minutes');
  process.exit(1);
}, 600_000).unref();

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
process.exit(lost || doubled || Math.max(...backMs) >= 10_000 || p99 >= 100 ? 1 : 0);
