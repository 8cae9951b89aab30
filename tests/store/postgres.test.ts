import { openDatabase } from '@mergerace/server/store/database';
import { expect, it } from 'vitest';
import { onPostgres, openForTest } from '../support/postgres.ts';
import { runPostgresProgram } from '../support/postgres-server.ts';

onPostgres('a shared database', (_, freshPlace) => {
  it("opens although another schema has another program's migrations", async () => {
    const place = await freshPlace();
    const other = `create schema other;
      create table other.kysely_migration (name text, timestamp text);
      create table other.kysely_migration_lock (id text, is_locked integer);
      insert into other.kysely_migration values ('theirs', '2020')`;
    await runPostgresProgram('psql', [`--dbname=${place.database}`, `--command=${other}`]);
    await (await openDatabase(place)).destroy();
    expect(await (await openForTest(place)).selectFrom('rooms').selectAll().execute()).toEqual([]);
  });
});
