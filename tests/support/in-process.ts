import { readLibrary, sourceOf } from '@mergerace/server/packs/library';
import { startServer } from '@mergerace/server/server';
import { RULES } from '@mergerace/shared/match/rules';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { afterAll } from 'vitest';
import { skippingClock } from './clock.ts';

export const SEED = 'the-seed-of-every-test-match';

/** Today's rules, with waits just long enough to be seen. */
export const QUICK_RULES = { ...RULES, countdownMs: 300, fixWaitMs: 300 };

/** A server in the test's own process, whose deals the test can know and whose clock it can move. */
export async function serveKnownDeals(options = {}) {
  const library = readLibrary();
  const clock = skippingClock();
  const server = await startServer({
    clock,
    rules: QUICK_RULES,
    port: 0,
    host: '127.0.0.1',
    library,
    newSeed: () => SEED,
    ...options,
  });
  afterAll(() => server.close());
  return {
    url: `http://127.0.0.1:${server.port}`,
    library,
    clock,
    dealFor: (settings) =>
      new Dealer(sourceOf(library.packs[0], settings?.language), SEED).match({
        ...DEFAULT_SETTINGS,
        ...settings,
      }),
  };
}
