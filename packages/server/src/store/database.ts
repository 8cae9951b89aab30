import { InputError } from '@mergerace/shared/input-error';
import { Kysely, SqliteIntrospector, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import { placeOf } from '../log.ts';
import { MIGRATIONS } from './migrations/migrations.ts';
import { PRAGMAS, sqliteDialect } from './sqlite.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** Opens PostgreSQL at `database`, or else SQLite in `data` or in memory, and brings it up to date. */
export async function openDatabase({
  data,
  database,
}: {
  data?: string;
  database?: string;
}): Promise<Database> {
  try {
    return await (database ? openPostgres(database) : openSqlite(data));
  } catch (error) {
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const place = database ? `at ${placeOf(database)}` : `in ${data}`;
    throw new InputError(`Cannot open the database ${place}: ${message || code}`);
  }
}

/** Why the database cannot be written, if it cannot. It tries an empty write, since a locked one still answers reads. */
export function writeFailure(db: Database): Promise<string | undefined> {
  return db
    .deleteFrom('processes')
    .where('id', '=', '')
    .execute()
    .then(
      () => undefined,
      (error: Error) => error.message,
    );
}

/** Call after deleting people's data. SQLite's write-ahead file keeps the old pages until it is emptied. */
export async function eraseDeleted(db: Database): Promise<void> {
  if (db.introspection instanceof SqliteIntrospector) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

async function openSqlite(folder: string | undefined): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(folder) });
  try {
    await refuseNewer(db);
    for (const pragma of PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Processes that start at once take turns: Kysely migrates under a lock, in one transaction. */
async function openPostgres(url: string): Promise<Database> {
  const { postgresDialect } = await import('./postgres.ts');
  const db = new Kysely<Tables>({ dialect: postgresDialect(url, { patient: true }) });
  try {
    // Without a schema, Kysely takes another program's migration table in any schema for ours.
    const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db);
    await refuseNewer(db, rows[0]?.schema);
    await migrate(db, rows[0]?.schema);
  } finally {
    await db.destroy();
  }
  return new Kysely<Tables>({ dialect: postgresDialect(url) });
}

async function migrate(db: Database, migrationTableSchema?: string): Promise<void> {
  const migrator = new Migrator({
    db,
    migrationTableSchema,
    provider: { getMigrations: async () => MIGRATIONS },
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** Only reads, so that the newer version finds its database as it left it. */
async function refuseNewer(db: Database, ownSchema?: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name, schema }) => name === 'kysely_migration' && schema === ownSchema)) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error('a newer version of Mergerace wrote it. It was left untouched: upgrade to open it.');
}
