import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '@mergerace/server/store/database';
import { describe, onTestFinished } from 'vitest';
import { initdbPath, startPostgres } from './postgres-server.ts';

let starting = null;

/** Stops the server that a file's tests have shared, if they needed one. */
export async function stopPostgres() {
  const server = starting;
  starting = null;
  await (await server)?.close();
}

/** Where a database may be opened, as `openDatabase` takes it: empty, and this test's own. */
const FRESH_PLACES = {
  async SQLite() {
    const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
    onTestFinished(() => rmSync(data, { recursive: true }));
    return { data };
  },
  async PostgreSQL() {
    starting ??= startPostgres();
    return { database: await (await starting).freshUrl() };
  },
};

/** Opens a database until the test ends. */
export async function openForTest(place) {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  return db;
}

function suiteOn(kind, missing) {
  const freshPlace = FRESH_PLACES[kind];
  return (name, body) =>
    describe.skipIf(missing)(`${name}, on ${kind}${missing ? ' (which is not installed)' : ''}`, () =>
      body(async () => openForTest(await freshPlace()), freshPlace),
    );
}

export const onPostgres = suiteOn('PostgreSQL', !initdbPath);

/**
 * The same suite on SQLite and on PostgreSQL, skipped by name where that is not installed. `body` gets two functions
 * for its tests: `freshDatabase()` gives a migrated, empty database, and `freshPlace()` the settings of a new one.
 */
export function onBothDatabases(name, body) {
  suiteOn('SQLite', false)(name, body);
  onPostgres(name, body);
}
