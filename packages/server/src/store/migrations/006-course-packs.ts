import type { Kysely } from 'kysely';
import { partOf, required, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await table(db, 'course_packs')
    .addColumn('course', 'text', (column) => partOf('courses.id')(column).primaryKey())
    .addColumn('revision', 'text', required)
    .addColumn('files', 'text', required)
    .execute();
}
