import type { Course, CourseRequest } from '@mergerace/shared/course/course';
import { Refusal } from '@mergerace/shared/refusal';
import { DAY_MS } from '../league/day.ts';
import { randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { Turns } from '../turns.ts';
import { addTeacher } from './teachers.ts';

/** Gives the new course's id, and the key of its private link. */
export async function createCourse(
  db: Database,
  { title, timeZone }: CourseRequest,
  now: number,
): Promise<{ id: string; key: string }> {
  const id = randomCode(10);
  await db
    .insertInto('courses')
    .values({ id, title, time_zone: timeZone, version: 0, needed_until: now })
    .execute();
  const { key } = await addTeacher(db, id, { name: '', isOwner: true }, now);
  return { id, key };
}

export async function courseById(db: Database, id: string): Promise<Course> {
  const course = await db
    .selectFrom('courses')
    .select(['id', 'title', 'time_zone as timeZone'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!course) throw new Refusal('wrong-course-key');
  return course;
}

const changes = new Turns();

/**
 * Changes a course in one transaction, after the changes that came before. They wait here and not at the database,
 * where a whole lab that arrives at once would hold every connection, and stall the rooms of others.
 */
export function changeCourse<T>(db: Database, id: string, change: (db: Database) => Promise<T>): Promise<T> {
  return changes.take(id, () => withCourseLocked(db, id, change));
}

/** It first writes the course's row, so that other processes wait their turn too. */
function withCourseLocked<T>(db: Database, id: string, change: (db: Database) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('courses')
      .set((row) => ({ version: row('version', '+', 1) }))
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Refusal('wrong-course-key');
    return change(transaction);
  });
}

/** Keeps retention from removing a course that is in use. */
export async function keepCourse(db: Database, id: string, until: number): Promise<void> {
  const nextDay = Math.ceil(until / DAY_MS) * DAY_MS;
  await db
    .updateTable('courses')
    .set({ needed_until: nextDay })
    .where('id', '=', id)
    .where('needed_until', '<', nextDay)
    .execute();
}
