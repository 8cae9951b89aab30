import type { Kysely } from 'kysely';
import { key, required, TIME, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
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
}
