import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The cluster's tests are long however small their files, so they start first. Unit tests are short, and fill the end. */
class LongFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      moduleId.includes('/tests/cluster/') ? 0 : moduleId.includes('/packages/') ? 2 : 1;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** These replace a module, or rely on a module's state, so each needs a process of its own. */
const ISOLATED = [
  'packages/server/src/rooms/race/race.test.ts',
  'tests/browser/walk*.test.ts',
  'tests/room/fuzz.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'isolated', include: ISOLATED } },
      // Loading and compiling the server anew for each file would take over half a minute in all.
      {
        test: {
          name: 'shared',
          include: ['packages/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: [...defaultExclude, ...ISOLATED],
          isolate: false,
        },
      },
    ],
    setupFiles: 'tests/support/clean-up.ts',
    globalSetup: 'tests/support/require-browsers.ts',
    sequence: { sequencer: LongFirst },
    // Many tests wait on sockets and child processes, and two more files keep the cores busy meanwhile.
    maxWorkers: availableParallelism() + 2,
    // The tests start the command hundreds of times.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/node') },
    // Limits for a test that hangs, on a slow machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
