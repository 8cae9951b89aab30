import type { Assignment } from '@mergerace/shared/course/assignment';
import type { Attempt } from '@mergerace/shared/course/grade';
import type { ClassRoom } from '@mergerace/shared/course/views';
import type { Database } from '../store/database.ts';
import { assignmentsOf } from './assignments.ts';
import { toAttempt } from './grades.ts';

/** What a course has set, read in a few queries however much that is. */
export interface Records {
  assignments: Assignment[];
  /** By student. */
  extensionsOf(assignment: string): ReadonlyMap<string, number>;
  /** Of a class. */
  roomsOf(assignment: string): ClassRoom[];
}

/** Selects the ids of a course's assignments. */
const idsIn = (db: Database, course: string) =>
  db.selectFrom('assignments').select('id').where('course', '=', course);

export async function recordsOf(db: Database, course: string): Promise<Records> {
  const assignments = await assignmentsOf(db, course);
  const ids = idsIn(db, course);
  const [extensionRows, roomRows] = await Promise.all([
    db.selectFrom('extensions').selectAll().where('assignment', 'in', ids).execute(),
    db
      .selectFrom('course_rooms')
      .selectAll()
      .where('assignment', 'in', ids)
      .where('group_name', 'is not', null)
      .orderBy('group_name')
      .execute(),
  ]);
  const extensions = new Map(assignments.map(({ id }) => [id, new Map<string, number>()]));
  for (const row of extensionRows) extensions.get(row.assignment)?.set(row.student, row.deadline);
  const rooms = Map.groupBy(roomRows, (row) => row.assignment);
  return {
    assignments,
    extensionsOf: (assignment) => extensions.get(assignment) ?? new Map(),
    roomsOf: (assignment) =>
      (rooms.get(assignment) ?? []).map(({ room, group_name }) => ({ group: group_name ?? '', code: room })),
  };
}

/** One homework's extended deadlines, by student. */
export async function extensionsIn(db: Database, assignment: string): Promise<Map<string, number>> {
  const rows = await db.selectFrom('extensions').selectAll().where('assignment', '=', assignment).execute();
  return new Map(rows.map(({ student, deadline }) => [student, deadline]));
}

/** The assignments whose puzzles are fixed, since somebody has been dealt them. */
export async function begunIn(db: Database, course: string): Promise<Set<string>> {
  const rows = await idsIn(db, course)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('course_rooms').select('room').whereRef('assignment', '=', 'assignments.id')),
    )
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** One student's attempts, by assignment and in order. */
export async function attemptsBy(db: Database, student: string): Promise<(assignment: string) => Attempt[]> {
  const rows = await db
    .selectFrom('attempts')
    .selectAll()
    .where('student', '=', student)
    .orderBy('number')
    .execute();
  return (assignment) => rows.filter((row) => row.assignment === assignment).map(toAttempt);
}

/** By assignment, how many of the students who are still in the course have started it. */
export async function startedIn(db: Database, course: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('grades')
    .innerJoin('students', 'students.id', 'grades.student')
    .select(({ fn }) => ['assignment', fn.countAll<number>().as('count')])
    .where('assignment', 'in', idsIn(db, course))
    .where('dropped', '=', 0)
    .groupBy('assignment')
    .execute();
  return new Map(rows.map(({ assignment, count }) => [assignment, count]));
}
