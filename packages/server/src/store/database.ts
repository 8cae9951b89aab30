import { Kysely, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import { InputError } from '../input-error.ts';
import { MIGRATIONS } from './migrations.ts';
import { PRAGMAS, sqliteDialect } from './sqlite.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** Opens the database and brings it up to date. With no folder it lives in memory. */
export async function openDatabase({ data }: { data?: string }): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: sqliteDialect(data) });
    await refuseNewer(db);
    for (const pragma of PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: async () => MIGRATIONS },
    }).migrateToLatest();
    if (error) throw error;
    return db;
  } catch (error) {
    await db?.destroy();
    throw new InputError(`Cannot open the database in ${data}: ${(error as Error).message}`);
  }
}

/** Only reads, so that the newer version finds its database as it left it. */
async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error('a newer version of Mergerace wrote it. It was left untouched: upgrade to open it.');
}
