// Loaded into a measured server, to answer the benchmark's questions about its own process.
import { queryObjects } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const Timeout = setTimeout(() => {}).constructor;
  process.on('message', (question) => {
    // Counting collects the garbage first.
    const timers = question === 'leftovers' ? queryObjects(Timeout, { format: 'count' }) : undefined;
    const { user, system } = process.cpuUsage();
    process.send({ cpuUs: user + system, timers, ...process.memoryUsage() });
  });
  process.on('disconnect', () => process.exit());
}
