import { SILENCE_MS, type Store } from '../store/store.ts';
import type { CourseServices } from './services.ts';

/** The rooms of a course, each with whether some process is running it. */
export async function roomsOf({ db, clock, processId }: Store, course: string) {
  const rows = await db
    .selectFrom('course_rooms')
    .innerJoin('assignments', 'assignments.id', 'course_rooms.assignment')
    .innerJoin('rooms', 'rooms.code', 'course_rooms.room')
    .leftJoin('processes', 'processes.id', 'rooms.owner')
    .select(['room', 'assignment', 'owner', 'beat_at'])
    .where('course', '=', course)
    .execute();
  return rows.map(({ room, assignment, owner, beat_at }) => ({
    room,
    assignment,
    isRunning: owner === processId || (beat_at ?? 0) > clock.now() - SILENCE_MS,
  }));
}

/** Has the running rooms of a course follow a change at once. The others do when they open. */
export async function tellRooms(
  { services: { store }, directory }: CourseServices,
  course: string,
): Promise<void> {
  const running = (await roomsOf(store, course)).filter(({ isRunning }) => isRunning);
  await Promise.allSettled(running.map(({ room }) => directory.ask(room, { type: 'wake' })));
}
