import { startServer } from '@mergerace/server/http/server';
import { readLibrary } from '@mergerace/server/packs/library';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { afterAll } from 'vitest';

export const SEED = 'the-seed-of-every-test-match';

/** A server in the test's own process, whose deals the test can know. */
export async function serveKnownDeals(options = {}) {
  const library = readLibrary();
  const server = await startServer({ port: 0, host: '127.0.0.1', library, newSeed: () => SEED, ...options });
  afterAll(() => server.close());
  return {
    url: `http://127.0.0.1:${server.port}`,
    library,
    dealFor: (settings) => new Dealer(library.shelves[0], SEED).match({ ...DEFAULT_SETTINGS, ...settings }),
  };
}
