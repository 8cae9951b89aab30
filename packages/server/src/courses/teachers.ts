import type { Teacher } from '@mergerace/shared/course/course';
import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import { Refusal } from '@mergerace/shared/refusal';
import { hashOf, newSecret, randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';

/** Makes a link to a course. Its key cannot be given again. */
export async function addTeacher(
  db: Database,
  course: string,
  { name, isOwner }: Omit<Teacher, 'id'>,
  now: number,
): Promise<{ teacher: Teacher; key: string }> {
  const limit = COURSE_LIMITS.teachers;
  if ((await teachersOf(db, course)).length >= limit)
    throw new Refusal('course-full', { of: 'teachers', limit });
  const [id, key] = [randomCode(12), newSecret()];
  await db
    .insertInto('teachers')
    .values({ id, course, key_hash: hashOf(key), name, is_owner: Number(isOwner), created_at: now })
    .execute();
  return { teacher: { id, name, isOwner }, key };
}

/** Gives a teacher a new key. The old one opens nothing from then on. */
export async function renewTeacherKey(db: Database, teacher: string): Promise<string> {
  const key = newSecret();
  await db
    .updateTable('teachers')
    .set({ key_hash: hashOf(key) })
    .where('id', '=', teacher)
    .execute();
  return key;
}

export async function teachersOf(db: Database, course: string): Promise<(Teacher & { keyHash: string })[]> {
  const rows = await db
    .selectFrom('teachers')
    .selectAll()
    .where('course', '=', course)
    .orderBy('created_at')
    .execute();
  return rows.map(({ id, name, is_owner, key_hash }) => ({
    id,
    name,
    isOwner: is_owner === 1,
    keyHash: key_hash,
  }));
}

/** A course that does not exist is refused as a wrong key is, so that a guess learns nothing. */
export async function teacherByKey(db: Database, course: string, key: string): Promise<Teacher> {
  const teachers = /^\w+$/.test(course) ? await teachersOf(db, course) : [];
  const found = teachers.find(({ keyHash }) => keyHash === hashOf(key));
  if (!found) throw new Refusal('wrong-course-key');
  return { id: found.id, name: found.name, isOwner: found.isOwner };
}
