import type { TaskSet } from '@mergerace/shared/classroom/task';
import { stateAt } from '@mergerace/shared/course/assignment';
import type { Course } from '@mergerace/shared/course/course';
import type { Student } from '@mergerace/shared/course/student';
import { Refusal } from '@mergerace/shared/refusal';
import { personalCodeOf } from '../rooms/class/codes.ts';
import { hashOf } from '../secrets.ts';
import { enterRoom, startAttempt } from './entering.ts';
import type { CourseServices } from './services.ts';
import { studentView } from './student-view.ts';

/** Seats a student in a room, and gives the code under which that room takes their files. */
export async function handInCode(
  context: CourseServices,
  course: string,
  student: Student,
  room: string,
): Promise<string> {
  return personalCodeOf({ keyHash: hashOf(await enterRoom(context, course, student, room)) });
}

/** All that is open for a student in a terminal. It starts their first attempt at a homework, and never a later one. */
export async function openTasks(
  context: CourseServices,
  course: Course,
  student: Student,
): Promise<TaskSet[]> {
  const { store } = context.services;
  const { assignments, now } = await studentView(store, course, student);
  const sets: TaskSet[] = [];
  for (const { id, homework, attempts, inTerminal } of assignments) {
    if (!inTerminal || (homework && stateAt(now, homework) !== 'open')) continue;
    const room =
      attempts.at(-1)?.room ?? (homework && (await startAttempt(context, course.id, student, id, 1)));
    if (!room) continue;
    const set = await context.directory.ask(room, {
      type: 'tasks',
      personalCode: await handInCode(context, course.id, student, room),
    });
    if (set.tasks.length) sets.push(set);
  }
  if (!sets.length) throw new Refusal('no-tasks');
  return sets;
}
