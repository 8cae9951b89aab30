import { isDeepStrictEqual } from 'node:util';
import { type Attempt, countedOf, gradeFrom, summaryOf } from '@mergerace/shared/course/grade';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import { assignmentById } from './assignments.ts';

/** `db` is the transaction that changes the grade, so what a listener writes there is stored with it or not at all. */
export type GradeListener = (db: Database, whose: { assignment: string; student: string }) => Promise<void>;

export function toAttempt({
  room,
  number,
  started_at,
  result,
}: Pick<Tables['attempts'], 'room' | 'number' | 'started_at' | 'result'>): Attempt {
  return Object.assign(JSON.parse(result), { room, number, startedAt: started_at });
}

/** By student, for these students or else for all. */
export async function attemptsIn(
  db: Database,
  assignment: string,
  students?: readonly string[],
): Promise<Map<string, Attempt[]>> {
  const all = db.selectFrom('attempts').selectAll().where('assignment', '=', assignment).orderBy('number');
  const rows = await (students ? all.where('student', 'in', students) : all).execute();
  const byStudent = [...Map.groupBy(rows, (row) => row.student)];
  return new Map(byStudent.map(([student, own]) => [student, own.map(toAttempt)]));
}

async function keepCounted(
  db: Database,
  whose: { assignment: string; student: string },
  counted: Attempt | undefined,
): Promise<void> {
  await db
    .deleteFrom('grades')
    .where((where) => where.and(whose))
    .execute();
  if (counted)
    await db
      .insertInto('grades')
      .values({ ...whose, room: counted.room, summary: JSON.stringify(summaryOf(counted)) })
      .execute();
}

/** Every write that can change a grade goes through here. */
export class Grades {
  readonly #listeners: GradeListener[] = [];

  onChange(listener: GradeListener): void {
    this.#listeners.push(listener);
  }

  /** Runs `write` in the transaction `db`, and tells the listeners there which of these students' grades it changed. */
  async change(
    db: Database,
    { course, assignment, students }: { course: string; assignment: string; students?: readonly string[] },
    write: () => Promise<unknown>,
  ): Promise<void> {
    // This changes nothing, but locks the row. Without it, two rooms of one student could miss each other's results.
    await db
      .updateTable('assignments')
      .set({ course })
      .where('id', '=', assignment)
      .where('course', '=', course)
      .execute();
    const read = async () => ({
      set: await assignmentById(db, course, assignment),
      attempts: await attemptsIn(db, assignment, students),
    });
    const before = await read();
    await write();
    const after = await read();
    for (const student of new Set([...before.attempts.keys(), ...after.attempts.keys()])) {
      const [earlier, now] = [before.attempts.get(student) ?? [], after.attempts.get(student) ?? []];
      if (!isDeepStrictEqual(earlier, now))
        await keepCounted(db, { assignment, student }, countedOf(after.set, now));
      if (!isDeepStrictEqual(gradeFrom(before.set, earlier), gradeFrom(after.set, now)))
        for (const listener of this.#listeners) await listener(db, { assignment, student });
    }
  }
}
