// Test files take turns in one process, so each leaves it as it found it.
import { afterAll, vi } from 'vitest';
import { stopPostgres } from './postgres.ts';

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  await stopPostgres();
});
