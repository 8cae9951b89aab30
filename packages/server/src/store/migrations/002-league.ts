import type { Kysely } from 'kysely';
import { key, required, TIME, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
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
}
