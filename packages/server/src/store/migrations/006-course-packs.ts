import type { Kysely } from 'kysely';
import { key, required, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await table(db, 'course_packs')
    .addColumn('course', 'text', key)
    .addColumn('revision', 'text', required)
    .addColumn('files', 'text', required)
    .execute();
}
