import { type Kysely, SqliteIntrospector, sql } from 'kysely';
import { key, required, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  // PostgreSQL migrates in one transaction, so only SQLite can have a column from an earlier try.
  const known = db.introspection instanceof SqliteIntrospector ? await db.introspection.getTables() : [];
  for (const name of ['events', 'dailies']) {
    const hasFormat = known
      .find((other) => other.name === name)
      ?.columns.some((column) => column.name === 'format');
    if (!hasFormat) await db.schema.alterTable(name).addColumn('format', 'integer').execute();
  }
  await table(db, 'awaited_results')
    .addColumn('room', 'text', key)
    .addColumn('round', 'integer', required)
    .execute();
  await sql`
        insert into awaited_results (room, round)
        select code, 1 from rooms join events on room = code and seq = 0
        where kind = 'table' and closed = 0 and code not in (select room from matches)
          and (body like '%"mode":"quick"%' or body like '%"mode":"daily"%')
        on conflict do nothing`.execute(db);
}
