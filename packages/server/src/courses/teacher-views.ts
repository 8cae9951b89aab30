import { isSetFor } from '@mergerace/shared/course/assignment';
import type { Course, Teacher } from '@mergerace/shared/course/course';
import { countedOf } from '@mergerace/shared/course/grade';
import { byText, type Student } from '@mergerace/shared/course/student';
import type { CourseView, StudentRecord } from '@mergerace/shared/course/views';
import type { Store } from '../store/store.ts';
import { plansOf } from './plans.ts';
import { attemptsBy, begunIn, recordsOf, startedIn } from './records.ts';
import { enrolledIn } from './students.ts';
import { teachersOf } from './teachers.ts';

export async function courseView(store: Store, course: Course, teacher: Teacher): Promise<CourseView> {
  const { db, clock } = store;
  const [students, records, teachers, plans, startedBy, begun] = await Promise.all([
    enrolledIn(db, course.id),
    recordsOf(db, course.id),
    teachersOf(db, course.id),
    plansOf(db, course.id),
    startedIn(db, course.id),
    begunIn(db, course.id),
  ]);
  // A copied course has no students yet, and keeps the groups that its assignments name.
  const groups = new Map(
    records.assignments.flatMap((assignment) => assignment.groups.map((name) => [name, 0])),
  );
  for (const name of students.flatMap((student) => student.groups))
    groups.set(name, (groups.get(name) ?? 0) + 1);
  return {
    ...course,
    now: clock.now(),
    teacher,
    teachers: teachers.map(({ id, name, isOwner }) => ({ id, name, isOwner })),
    students: students.length,
    groups: [...groups]
      .map(([name, count]) => ({ name, students: count }))
      .sort((a, b) => byText(a.name, b.name)),
    assignments: records.assignments.map((assignment) => {
      const started = startedBy.get(assignment.id) ?? 0;
      return {
        ...assignment,
        setFor: Math.max(started, students.filter((student) => isSetFor(assignment, student)).length),
        started,
        hasBegun: begun.has(assignment.id),
        rooms: records.roomsOf(assignment.id),
        extensions: [...records.extensionsOf(assignment.id)].map(([student, deadline]) => ({
          student,
          deadline,
        })),
      };
    }),
    plans,
  };
}

export async function studentRecord({ db }: Store, course: string, student: Student): Promise<StudentRecord> {
  const [records, attemptsAt] = await Promise.all([recordsOf(db, course), attemptsBy(db, student.id)]);
  const work = records.assignments.flatMap((assignment) => {
    const attempts = attemptsAt(assignment.id);
    if (!attempts.length && !isSetFor(assignment, student)) return [];
    const extension = records.extensionsOf(assignment.id).get(student.id) ?? null;
    return {
      assignment: assignment.id,
      extension,
      attempts,
      counted: countedOf(assignment, attempts)?.number ?? null,
    };
  });
  return { student, work };
}
