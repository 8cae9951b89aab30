import { isDeepStrictEqual } from 'node:util';
import type { Assignment } from '@mergerace/shared/course/assignment';
import { type Attempt, type Grade, gradeFrom } from '@mergerace/shared/course/grade';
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
  return { ...JSON.parse(result), room, number, startedAt: started_at };
}

/** By student, for these students or else for all. Those who have not started are left out. */
export async function gradesIn(
  db: Database,
  assignment: Assignment,
  students?: readonly string[],
): Promise<Map<string, Grade>> {
  const rows = await db
    .selectFrom('attempts')
    .selectAll()
    .where('assignment', '=', assignment.id)
    .$if(students !== undefined, (query) => query.where('student', 'in', ['', ...(students ?? [])]))
    .execute();
  const grades = new Map<string, Grade>();
  for (const [student, own] of Map.groupBy(rows, (row) => row.student)) {
    const grade = gradeFrom(assignment, own.map(toAttempt));
    if (grade) grades.set(student, grade);
  }
  return grades;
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
    if (!this.#listeners.length) return void (await write());
    const read = async () => gradesIn(db, await assignmentById(db, course, assignment), students);
    const before = await read();
    await write();
    const after = await read();
    for (const student of new Set([...before.keys(), ...after.keys()])) {
      const grade = after.get(student) ?? null;
      if (isDeepStrictEqual(grade, before.get(student))) continue;
      for (const listener of this.#listeners) await listener(db, { course, assignment, student, grade });
    }
  }
}
