import { Cluster } from '@mergerace/server/cluster/redis';
import { createLog } from '@mergerace/server/log';
import { Advisor } from '@mergerace/server/opponent/advisor';
import { puzzleAccepting } from '@mergerace/shared/puzzle/puzzle.fixture';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hasCluster, NO_CLUSTER } from '../support/cluster.ts';
import { startRedis } from '../support/redis.ts';

it.skipIf(!hasCluster)(`processes share the cap on the agent's calls${NO_CLUSTER}`, async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  const log = createLog('silent');
  const agent = { ask: vi.fn(async () => []) };
  for (const id of ['a', 'b', 'c']) {
    const cluster = await Cluster.connect(redis.url, log);
    const advisor = new Advisor({ threshold: 1, agent, callsPerHour: 2, patienceMs: 60_000 }, log, cluster);
    await advisor.advise(puzzleView(puzzleAccepting([['local']], { id })), 0, new AbortController().signal);
    cluster.close();
  }
  expect(agent.ask).toHaveBeenCalledTimes(2);
});
