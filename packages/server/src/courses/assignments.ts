import { type Assignment, AssignmentRequest } from '@mergerace/shared/course/assignment';
import { Refusal } from '@mergerace/shared/refusal';
import type { Database } from '../store/database.ts';

export function toAssignment({ id, body }: { id: string; body: string }): Assignment {
  return { ...AssignmentRequest.parse(JSON.parse(body)), id };
}

/** In the order in which they were set. */
export async function assignmentsOf(db: Database, course: string): Promise<Assignment[]> {
  const rows = await db
    .selectFrom('assignments')
    .select(['id', 'body'])
    .where('course', '=', course)
    .orderBy('position')
    .execute();
  return rows.map(toAssignment);
}

export async function assignmentById(db: Database, course: string, id: string): Promise<Assignment> {
  const query = db
    .selectFrom('assignments')
    .select(['id', 'body'])
    .where('course', '=', course)
    .where('id', '=', id);
  const row = /^\w+$/.test(id) && (await query.executeTakeFirst());
  if (!row) throw new Refusal('no-such-assignment');
  return toAssignment(row);
}
