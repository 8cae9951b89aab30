import type { ColumnBuilderCallback, ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export const TIME = 'double precision';

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.primaryKey().notNull();

/** For a column whose row goes when the row that it names does. */
export const partOf =
  (target: string): ColumnBuilderCallback =>
  (column) =>
    column.notNull().references(target).onDelete('cascade');

/** Kysely runs a migration on SQLite outside a transaction, so each must be safe to run again after a crash. */
export const table = (db: Kysely<unknown>, name: string): CreateTableBuilder<string> =>
  db.schema.createTable(name).ifNotExists();
