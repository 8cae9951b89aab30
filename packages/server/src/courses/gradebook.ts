import { type Assignment, deadlineWith } from '@mergerace/shared/course/assignment';
import type { Summary } from '@mergerace/shared/course/grade';
import { type Column, type Gradebook, gradebookFrom } from '@mergerace/shared/course/gradebook';
import { isInGroup, type Student } from '@mergerace/shared/course/student';
import type { Store } from '../store/store.ts';
import { type Records, recordsOf } from './records.ts';
import { enrolledIn } from './students.ts';

export async function gradebookOf(store: Store, course: string): Promise<Gradebook> {
  const [students, records] = await Promise.all([enrolledIn(store.db, course), recordsOf(store.db, course)]);
  const columns = records.assignments.map((assignment) => columnOf(store, records, assignment));
  return gradebookFrom(students, await Promise.all(columns));
}

async function columnOf({ db, clock }: Store, records: Records, assignment: Assignment): Promise<Column> {
  const rows = await db
    .selectFrom('grades')
    .select(['student', 'room', 'summary'])
    .where('assignment', '=', assignment.id)
    .execute();
  const stored = new Map(rows.map(({ student, summary }) => [student, summary]));
  const summaryOf = ({ id }: Student): Summary | null => JSON.parse(stored.get(id) ?? 'null');
  if (assignment.kind === 'homework') {
    const [now, extensions] = [clock.now(), records.extensionsOf(assignment.id)];
    return { assignment, summaryOf, isDue: ({ id }) => now >= deadlineWith(assignment, extensions.get(id)) };
  }
  // A class is due for a student once others have been graded in the room of their group.
  const played = records.roomsOf(assignment.id).filter(({ code }) => rows.some(({ room }) => room === code));
  return { assignment, summaryOf, isDue: (student) => played.some(({ group }) => isInGroup(student, group)) };
}
