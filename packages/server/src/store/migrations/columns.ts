import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export const TIME = 'double precision';

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.primaryKey().notNull();

/** Kysely runs a migration on SQLite outside a transaction, so each must be safe to run again after a crash. */
export const table = (db: Kysely<unknown>, name: string): CreateTableBuilder<string> =>
  db.schema.createTable(name).ifNotExists();
