import type { Assignment } from '@mergerace/shared/course/assignment';
import type { Attempt } from '@mergerace/shared/course/grade';
import type { Database } from '../store/database.ts';
import { assignmentsOf } from './assignments.ts';
import { toAttempt } from './grades.ts';

/** A course's assignments with what has been done in them, read in a few queries however many there are. */
export interface Records {
  assignments: Assignment[];
  attemptsOf(assignment: string, student: string): Attempt[];
  /** By student. */
  extensionsOf(assignment: string): ReadonlyMap<string, number>;
  /** The rooms of a class. An empty group is everybody. */
  roomsOf(assignment: string): { group: string; code: string }[];
  /** Whether anybody who was read has made a move there. */
  isPlayed(room: string): boolean;
}

/** The attempts are those of one student, or else of all. */
export async function recordsOf(db: Database, course: string, student?: string): Promise<Records> {
  const assignments = await assignmentsOf(db, course);
  const ids = ['', ...assignments.map(({ id }) => id)];
  const [attemptRows, extensionRows, roomRows] = await Promise.all([
    db
      .selectFrom('attempts')
      .selectAll()
      .where('assignment', 'in', ids)
      .$if(student !== undefined, (query) => query.where('student', '=', student ?? ''))
      .execute(),
    db.selectFrom('extensions').selectAll().where('assignment', 'in', ids).execute(),
    db
      .selectFrom('course_rooms')
      .selectAll()
      .where('assignment', 'in', ids)
      .where('group_name', 'is not', null)
      .execute(),
  ]);
  const attempts = new Map(ids.map((id) => [id, new Map<string, Attempt[]>()]));
  const played = new Set<string>();
  for (const row of attemptRows) {
    const [attempt, byStudent] = [toAttempt(row), attempts.get(row.assignment)];
    byStudent?.set(
      row.student,
      [...(byStudent.get(row.student) ?? []), attempt].sort((a, b) => a.number - b.number),
    );
    if (attempt.lastMoveAt !== null) played.add(row.room);
  }
  const extensions = new Map(ids.map((id) => [id, new Map<string, number>()]));
  for (const row of extensionRows) extensions.get(row.assignment)?.set(row.student, row.deadline);
  const rooms = Map.groupBy(roomRows, (row) => row.assignment);
  return {
    assignments,
    attemptsOf: (assignment, of) => attempts.get(assignment)?.get(of) ?? [],
    extensionsOf: (assignment) => extensions.get(assignment) ?? new Map(),
    roomsOf: (assignment) =>
      (rooms.get(assignment) ?? []).map(({ room, group_name }) => ({ group: group_name ?? '', code: room })),
    isPlayed: (room) => played.has(room),
  };
}
