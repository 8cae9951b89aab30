import type { Assignment } from '@mergerace/shared/course/assignment';
import type { Attempt } from '@mergerace/shared/course/grade';
import type { Database } from '../store/database.ts';
import { assignmentsOf } from './assignments.ts';
import { toAttempt } from './grades.ts';

/** What a course has set, read in a few queries however much that is. */
export interface Records {
  assignments: Assignment[];
  /** By student. */
  extensionsOf(assignment: string): ReadonlyMap<string, number>;
  /** The rooms of a class. An empty group is everybody. */
  roomsOf(assignment: string): { group: string; code: string }[];
}

/** An empty list is no SQL. */
const idsOf = (assignments: readonly Assignment[]): string[] => ['', ...assignments.map(({ id }) => id)];

export async function recordsOf(db: Database, course: string): Promise<Records> {
  const assignments = await assignmentsOf(db, course);
  const ids = idsOf(assignments);
  const [extensionRows, roomRows] = await Promise.all([
    db.selectFrom('extensions').selectAll().where('assignment', 'in', ids).execute(),
    db
      .selectFrom('course_rooms')
      .selectAll()
      .where('assignment', 'in', ids)
      .where('group_name', '>=', '')
      .execute(),
  ]);
  const extensions = new Map(ids.map((id) => [id, new Map<string, number>()]));
  for (const row of extensionRows) extensions.get(row.assignment)?.set(row.student, row.deadline);
  const rooms = Map.groupBy(roomRows, (row) => row.assignment);
  return {
    assignments,
    extensionsOf: (assignment) => extensions.get(assignment) ?? new Map(),
    roomsOf: (assignment) =>
      (rooms.get(assignment) ?? []).map(({ room, group_name }) => ({ group: group_name ?? '', code: room })),
  };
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

/** For each student who has started an assignment, the attempt that their grade comes from. */
export function countedIn(db: Database, assignment: string) {
  return db
    .selectFrom('grades')
    .select(['student', 'room', 'summary'])
    .where('assignment', '=', assignment)
    .execute();
}

/** By assignment, how many of the students who are still in the course have started it. */
export async function startedIn(
  db: Database,
  assignments: readonly Assignment[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('grades')
    .innerJoin('students', 'students.id', 'grades.student')
    .select(({ fn }) => ['assignment', fn.countAll<number>().as('count')])
    .where('assignment', 'in', idsOf(assignments))
    .where('dropped', '=', 0)
    .groupBy('assignment')
    .execute();
  return new Map(rows.map(({ assignment, count }) => [assignment, count]));
}
