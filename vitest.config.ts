import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    globalSetup: 'tests/support/require-browsers.ts',
    // Most tests wait on sockets and child processes, so one file a core is not too many.
    maxWorkers: '100%',
    // Limits for a test that hangs, on a slow machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
