import { deadlineWith, isSetFor } from '@mergerace/shared/course/assignment';
import type { Course, Teacher } from '@mergerace/shared/course/course';
import { countedOf, gradeFrom, type Summary, scoreOf } from '@mergerace/shared/course/grade';
import { type Column, type Gradebook, gradebookFrom } from '@mergerace/shared/course/gradebook';
import { byName, byText, type Student } from '@mergerace/shared/course/student';
import type { CourseView, OwnAssignment, StudentRecord, StudentView } from '@mergerace/shared/course/views';
import type { Store } from '../store/store.ts';
import { reviewsAt } from './course-rooms.ts';
import { plansOf } from './plans.ts';
import { attemptsBy, countedIn, recordsOf, startedIn } from './records.ts';
import { studentsOf } from './students.ts';
import { teachersOf } from './teachers.ts';

// What a course's teachers and students are sent. For a student, every field is copied by name.

const presentIn = async ({ db }: Store, course: string): Promise<Student[]> =>
  (await studentsOf(db, course)).filter(({ dropped }) => !dropped).sort(byName);

const isFor = ({ groups }: Student, group: string): boolean => !group || groups.includes(group);

export async function courseView(store: Store, course: Course, teacher: Teacher): Promise<CourseView> {
  const { db, clock } = store;
  const [students, records, teachers, plans] = await Promise.all([
    presentIn(store, course.id),
    recordsOf(db, course.id),
    teachersOf(db, course.id),
    plansOf(db, course.id),
  ]);
  const startedBy = await startedIn(db, records.assignments);
  const begun = await db
    .selectFrom('assignments')
    .select('id')
    .where('course', '=', course.id)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('course_rooms').select('room').whereRef('assignment', '=', 'assignments.id')),
    )
    .execute();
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
        hasBegun: begun.some(({ id }) => id === assignment.id),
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

export async function gradebookOf(store: Store, course: string): Promise<Gradebook> {
  const [students, records] = await Promise.all([presentIn(store, course), recordsOf(store.db, course)]);
  const now = store.clock.now();
  const columns = records.assignments.map(async (assignment): Promise<Column> => {
    const rows = await countedIn(store.db, assignment.id);
    const stored = new Map(rows.map(({ student, summary }) => [student, summary]));
    const summaryOf = ({ id }: Student): Summary | null => JSON.parse(stored.get(id) ?? 'null');
    const extensions = records.extensionsOf(assignment.id);
    if (assignment.kind === 'homework')
      return {
        assignment,
        summaryOf,
        isDue: ({ id }) => now >= deadlineWith(assignment, extensions.get(id)),
      };
    // A class is due for a student once others have been graded in the room of their group.
    const played = records
      .roomsOf(assignment.id)
      .filter(({ code }) => rows.some(({ room }) => room === code));
    return { assignment, summaryOf, isDue: (student) => played.some(({ group }) => isFor(student, group)) };
  });
  return gradebookFrom(students, await Promise.all(columns));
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

export async function studentView(
  { db, clock }: Store,
  course: Course,
  student: Student,
): Promise<StudentView> {
  const [records, attemptsAt] = await Promise.all([recordsOf(db, course.id), attemptsBy(db, student.id)]);
  const assignments = records.assignments.flatMap((assignment): OwnAssignment | [] => {
    const { id, kind, title, points, rounds } = assignment;
    const attempts = attemptsAt(id);
    const isSet = isSetFor(assignment, student);
    if (!attempts.length && !isSet) return [];
    const extensions = records.extensionsOf(id);
    const deadline =
      assignment.kind === 'homework' ? deadlineWith(assignment, extensions.get(student.id)) : 0;
    return {
      id,
      kind,
      title,
      points,
      grade: gradeFrom(assignment, attempts),
      attempts: attempts.map((attempt) => {
        const { room, number, right, possible, done, dealt, finished } = attempt;
        return {
          room,
          number,
          right,
          possible,
          done,
          dealt,
          finished,
          score: scoreOf(attempt, points),
        };
      }),
      room: records.roomsOf(id).find(({ group }) => isFor(student, group))?.code ?? null,
      homework:
        assignment.kind === 'class'
          ? null
          : {
              opensAt: assignment.opensAt,
              deadline,
              isExtended: deadline > assignment.deadline,
              attempts: isSet ? assignment.attempts : attempts.length,
              reviewsAt: reviewsAt(assignment, [...extensions.values()]),

              inTerminal: rounds.some(({ terminal }) => terminal),
            },
    };
  });
  return {
    title: course.title,
    timeZone: course.timeZone,
    now: clock.now(),
    nickname: student.nickname,
    assignments,
  };
}
