import { type ColumnDefinitionBuilder, type Kysely, SqliteIntrospector, sql } from 'kysely';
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
  '002-league': {
    async up(db: Kysely<unknown>): Promise<void> {
      await table(db, 'guests')
        .addColumn('id', 'text', key)
        .addColumn('nickname', 'text', required)
        .addColumn('mu', 'double precision', required)
        .addColumn('sigma', 'double precision', required)
        .addColumn('created_at', TIME, required)
        .execute();
      await table(db, 'matches')
        .addColumn('id', 'text', key)
        .addColumn('room', 'text', required)
        .addColumn('mode', 'text', required)
        .addColumn('day', 'text')
        .addColumn('ended_at', TIME, required)
        .execute();
      await table(db, 'results')
        .addColumn('guest', 'text', required)
        .addColumn('match', 'text', required)
        .addColumn('racer', 'text', required)
        .addColumn('deal', 'text', required)
        .addColumn('at', TIME, required)
        .addColumn('mode', 'text', required)
        .addColumn('place', 'integer', required)
        .addColumn('racers', 'integer', required)
        .addColumn('score', 'integer', required)
        .addColumn('finished', 'integer', required)
        .addColumn('rating_before', 'integer')
        .addColumn('rating_after', 'integer')
        .addColumn('tries', 'text', required)
        .addPrimaryKeyConstraint('results_key', ['match', 'guest'])
        .execute();
      await db.schema
        .createIndex('results_of_guest')
        .ifNotExists()
        .on('results')
        .columns(['guest', 'at'])
        .execute();
      await db.schema
        .createIndex('results_of_mode')
        .ifNotExists()
        .on('results')
        .columns(['mode', 'at'])
        .execute();
      await table(db, 'met')
        .addColumn('guest', 'text', required)
        .addColumn('puzzle', 'text', required)
        .addPrimaryKeyConstraint('met_key', ['guest', 'puzzle'])
        .execute();
      await table(db, 'queue')
        .addColumn('band', 'integer', key)
        .addColumn('room', 'text', required)
        .addColumn('rating', 'integer', required)
        .addColumn('opened_at', TIME, required)
        .execute();
      await table(db, 'dailies').addColumn('day', 'text', key).addColumn('deal', 'text', required).execute();
      await table(db, 'daily_tries')
        .addColumn('day', 'text', required)
        .addColumn('guest', 'text', required)
        .addColumn('room', 'text', required)
        .addColumn('match', 'text')
        .addColumn('score', 'integer')
        .addColumn('time_ms', TIME)
        .addPrimaryKeyConstraint('daily_tries_key', ['day', 'guest'])
        .execute();
    },
  },
  '003-formats': {
    async up(db: Kysely<unknown>): Promise<void> {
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
    },
  },
};
