import { deleteCoursePack } from '../authoring/course-pack.ts';
import type { Database } from '../store/database.ts';
import type { Store } from '../store/store.ts';

/** Removes the courses that nobody has opened since `time`, and whose last deadline was before it, with their rooms. */
export async function removeCoursesBefore(store: Store, time: number): Promise<void> {
  const { db } = store;
  const rooms = await db
    .selectFrom('course_rooms')
    .innerJoin('assignments', 'assignments.id', 'course_rooms.assignment')
    .innerJoin('courses', 'courses.id', 'assignments.course')
    .select('room')
    .where('needed_until', '<', time)
    .execute();
  for (const { room } of rooms) await store.remove(room).then(() => new Promise(setImmediate));
  for (const { id } of await db.selectFrom('courses').select('id').where('needed_until', '<', time).execute())
    await removeCourseRows(db, id);
}

export function removeCourseRows(db: Database, course: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await deleteCoursePack(transaction, course);
    await transaction.deleteFrom('courses').where('id', '=', course).execute();
  });
}
