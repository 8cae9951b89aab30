import type { PackFiles } from '@mergerace/shared/authoring/pack';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';

export interface StoredPack {
  /** The hash of its files. A course that has never had a puzzle has none. */
  revision?: string;
  files: PackFiles;
}

export async function revisionOf(db: Database, course: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('course_packs')
    .select('revision')
    .where('course', '=', course)
    .executeTakeFirst();
  return row?.revision;
}

export async function loadPack(db: Database, course: string): Promise<StoredPack> {
  const row = await db.selectFrom('course_packs').selectAll().where('course', '=', course).executeTakeFirst();
  return { revision: row?.revision, files: row ? JSON.parse(row.files) : {} };
}

/** Stores nothing, and gives false, if the pack has changed since it was loaded as `before`. */
export async function storePack(
  db: Database,
  course: string,
  before: StoredPack,
  changed: PackFiles,
): Promise<boolean> {
  const files = JSON.stringify(changed);
  const revision = hashOf(files);
  const write = before.revision
    ? db
        .updateTable('course_packs')
        .set({ revision, files })
        .where('course', '=', course)
        .where('revision', '=', before.revision)
        .returning('course')
    : db
        .insertInto('course_packs')
        .values({ course, revision, files })
        .onConflict((conflict) => conflict.doNothing())
        .returning('course');
  return (await write.execute()).length > 0;
}

export async function copyCoursePack(db: Database, from: string, to: string): Promise<void> {
  const { revision, files } = await loadPack(db, from);
  if (revision) await storePack(db, to, { files: {} }, files);
}
