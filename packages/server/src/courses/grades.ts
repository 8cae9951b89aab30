import { isDeepStrictEqual } from 'node:util';
import type { Assignment } from '@mergerace/shared/course/assignment';
import { type Attempt, countedOf, type Grade, gradeFrom, summaryOf } from '@mergerace/shared/course/grade';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import { assignmentById } from './assignments.ts';

export interface GradeChange {
  course: string;
  assignment: string;
  student: string;
  /** Null if their only attempt was deleted. */
  grade: Grade | null;
}

/** `db` is the transaction that changes the grade, so what a listener writes there is stored with it or not at all. */
export type GradeListener = (db: Database, change: GradeChange) => Promise<void>;

export function toAttempt({
  room,
  number,
  started_at,
  result,
}: Pick<Tables['attempts'], 'room' | 'number' | 'started_at' | 'result'>): Attempt {
  return Object.assign(JSON.parse(result), { room, number, startedAt: started_at });
}

async function attemptsIn(db: Database, assignment: string, students?: readonly string[]) {
  const rows = await db
    .selectFrom('attempts')
    .selectAll()
    .where('assignment', '=', assignment)
    .$if(students !== undefined, (query) => query.where('student', 'in', ['', ...(students ?? [])]))
    .execute();
  return Map.groupBy(rows, (row) => row.student);
}

/** By student, for these students or else for all. Those who have not started are left out. */
export async function gradesIn(
  db: Database,
  assignment: Assignment,
  students?: readonly string[],
): Promise<Map<string, Grade>> {
  const grades = new Map<string, Grade>();
  for (const [student, own] of await attemptsIn(db, assignment.id, students)) {
    const grade = gradeFrom(assignment, own.map(toAttempt));
    if (grade) grades.set(student, grade);
  }
  return grades;
}

async function keepCounted(
  db: Database,
  assignment: string,
  student: string,
  counted: Attempt | undefined,
): Promise<void> {
  if (!counted)
    return void (await db
      .deleteFrom('grades')
      .where('assignment', '=', assignment)
      .where('student', '=', student)
      .execute());
  const row = { room: counted.room, summary: JSON.stringify(summaryOf(counted)) };
  await db
    .insertInto('grades')
    .values({ assignment, student, ...row })
    .onConflict((conflict) => conflict.columns(['assignment', 'student']).doUpdateSet(row))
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
    // Changes to one assignment's grades take turns, or two of a student's rooms could each miss what the other wrote.
    await db
      .updateTable('assignments')
      .set({ course })
      .where('id', '=', assignment)
      .where('course', '=', course)
      .execute();
    const unchanged = await assignmentById(db, course, assignment);
    const earlier = await attemptsIn(db, assignment, students);
    await write();
    const changed = await assignmentById(db, course, assignment);
    const after = await attemptsIn(db, assignment, students);
    for (const student of new Set([...earlier.keys(), ...after.keys()])) {
      const attempts = after.get(student)?.map(toAttempt) ?? [];
      if (!isDeepStrictEqual(after.get(student), earlier.get(student)))
        await keepCounted(db, assignment, student, countedOf(changed, attempts));
      const grade = gradeFrom(changed, attempts);
      if (isDeepStrictEqual(grade, gradeFrom(unchanged, earlier.get(student)?.map(toAttempt) ?? [])))
        continue;
      for (const listener of this.#listeners) await listener(db, { course, assignment, student, grade });
    }
  }
}
