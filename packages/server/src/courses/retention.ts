import { setImmediate } from 'node:timers/promises';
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
  for (const { room } of rooms) {
    await store.remove(room);
    // SQLite does not yield by itself, and play has to go on meanwhile.
    await setImmediate();
  }
  await db.deleteFrom('courses').where('needed_until', '<', time).execute();
}
