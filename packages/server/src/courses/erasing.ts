import { setImmediate } from 'node:timers/promises';
import { Refusal } from '@mergerace/shared/refusal';
import { eraseSeat } from '../rooms/class/erase.ts';
import { eraseDeleted } from '../store/database.ts';
import { changeCourse } from './courses.ts';
import { roomsOf } from './open-rooms.ts';
import type { CourseServices } from './services.ts';
import { saveStudent, studentById } from './students.ts';

// Each of these deletes the logs first and the rows that lead to them last, so one that was cut short can be repeated.

/** A running room is asked to delete itself, by a teacher's key, so that it writes nothing afterwards. */
async function removeRooms(
  { services: { store }, directory }: CourseServices,
  rooms: { room: string; isRunning: boolean }[],
  key: string,
): Promise<void> {
  for (const { room, isRunning } of rooms) {
    if (!isRunning) await store.remove(room).then(() => setImmediate());
    else
      await directory.ask(room, { type: 'delete', key }).catch((error) => {
        if (!(error instanceof Refusal && error.code === 'no-such-room')) throw error;
      });
  }
}

export async function deleteAssignment(
  context: CourseServices,
  course: string,
  id: string,
  key: string,
): Promise<void> {
  const { store } = context.services;
  await removeRooms(
    context,
    (await roomsOf(store, course)).filter(({ assignment }) => assignment === id),
    key,
  );
  await changeCourse(store.db, course, (db) =>
    db.deleteFrom('assignments').where('course', '=', course).where('id', '=', id).execute(),
  );
  await eraseDeleted(store.db);
}

export async function deleteCourse(context: CourseServices, course: string, key: string): Promise<void> {
  const { store } = context.services;
  await removeRooms(context, await roomsOf(store, course), key);
  await store.db.deleteFrom('courses').where('id', '=', course).execute();
  await eraseDeleted(store.db);
}

/** Deletes a student's attempts at homework, takes them out of the logs of their classes, and off the roster. */
export async function eraseStudent(
  context: CourseServices,
  course: string,
  id: string,
  key: string,
): Promise<void> {
  const { store } = context.services;
  // Their code stops working first, so that they start nothing new meanwhile.
  await changeCourse(store.db, course, async (db) =>
    saveStudent(db, course, { ...(await studentById(db, course, id)), dropped: true }),
  );
  const seats = await store.db
    .selectFrom('attempts')
    .innerJoin('course_rooms', 'course_rooms.room', 'attempts.room')
    .select(['attempts.room', 'group_name'])
    .where('student', '=', id)
    .execute();
  const own = seats.flatMap(({ room, group_name }) => (group_name === null ? room : []));
  const rooms = (await roomsOf(store, course)).filter(({ room }) => seats.some((seat) => seat.room === room));
  await removeRooms(
    context,
    rooms.filter(({ room }) => own.includes(room)),
    key,
  );
  for (const { room, isRunning } of rooms.filter((other) => !own.includes(other.room)))
    await (isRunning
      ? context.directory.ask(room, { type: 'erase', student: id })
      : eraseSeat(store, room, id));
  await changeCourse(store.db, course, async (db) => {
    if (own.length) await db.deleteFrom('course_rooms').where('room', 'in', own).execute();
    await db.deleteFrom('students').where('id', '=', id).execute();
  });
  await eraseDeleted(store.db);
}
