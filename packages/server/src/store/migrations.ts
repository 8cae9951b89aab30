import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Migration } from 'kysely/migration';

const TIME = 'double precision';
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();

/** Kysely runs a migration on SQLite outside a transaction, so each must be safe to run again after a crash. */
const table = (db: Kysely<unknown>, name: string) => db.schema.createTable(name).ifNotExists();

/** Never change one that has been released: add the next. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up(db: Kysely<unknown>): Promise<void> {
      await table(db, 'rooms')
        .addColumn('code', 'text', key)
        .addColumn('kind', 'text', required)
        .addColumn('format', 'integer', required)
        .addColumn('owner', 'text')
        .addColumn('instance', 'text')
        .addColumn('touched_at', TIME, required)
        .addColumn('needed_until', TIME, required)
        .addColumn('closed', 'integer', required)
        .execute();
      await table(db, 'events')
        .addColumn('room', 'text', required)
        .addColumn('seq', 'integer', required)
        .addColumn('body', 'text', required)
        .addPrimaryKeyConstraint('events_key', ['room', 'seq'])
        .execute();
      await table(db, 'processes')
        .addColumn('id', 'text', key)
        .addColumn('address', 'text', required)
        .addColumn('beat_at', TIME, required)
        .execute();
    },
  },
};
