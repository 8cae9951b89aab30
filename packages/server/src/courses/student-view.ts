import { deadlineWith, isSetFor, reviewsAt } from '@mergerace/shared/course/assignment';
import type { Course } from '@mergerace/shared/course/course';
import { gradeFrom, scoreOf } from '@mergerace/shared/course/grade';
import { isInGroup, type Student } from '@mergerace/shared/course/student';
import type { OwnAssignment, StudentView } from '@mergerace/shared/course/views';
import type { Store } from '../store/store.ts';
import { attemptsBy, recordsOf } from './records.ts';

/** What a student is sent. Every field is copied by name, so that nothing else can slip in. */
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
      rooms: records
        .roomsOf(id)
        .filter(({ group, code }) => isInGroup(student, group) || attempts.some(({ room }) => room === code)),
      inTerminal: rounds.some(({ terminal }) => terminal),
      homework:
        assignment.kind === 'class'
          ? null
          : {
              opensAt: assignment.opensAt,
              deadline,
              isExtended: deadline > assignment.deadline,
              attempts: isSet ? assignment.attempts : attempts.length,
              reviewsAt: reviewsAt(assignment, extensions.values()),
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
