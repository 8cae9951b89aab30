import { expect, it } from 'vitest';
import { hasCluster, NO_CLUSTER } from '../support/cluster.ts';
import { drillCluster } from '../support/drill-cluster.ts';

it.skipIf(!hasCluster)(
  `quick matches outlive a killed process, Redis and PostgreSQL, and are rated once${NO_CLUSTER}`,
  { timeout: 300_000 },
  async () => {
    const { waves, unhandled } = await drillCluster({ players: 4, thinkMs: 100, awayMs: 500, wrongShare: 0 });
    expect(unhandled).toBe(0);
    expect(waves[0].moved).toBeGreaterThan(0);
    for (const wave of waves) {
      expect(wave).toMatchObject({ finished: wave.matches, lost: 0, doubled: 0, rated: 4 });
      expect(wave.interrupted).toBeGreaterThan(0);
    }
  },
);
