import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../store/database.ts';

/** Moodle refuses a score whose timestamp is in the same second as the last one's. */
const GAP_MS = 1000;

/** The soonest that a changed grade goes. Without the cast, PostgreSQL would take the value for text. */
export const afterGap = (now: number): RawBuilder<number> => sql`cast(${now + GAP_MS} as double precision)`;

/** Each field that is given narrows which grades are meant. */
interface Selection {
  course?: string;
  context?: string;
  activity?: string;
  assignment?: string;
  student?: string;
}

const COLUMNS = {
  course: 'lti_contexts.course',
  context: 'lti_contexts.id',
  activity: 'lti_activities.id',
  assignment: 'lti_activities.assignment',
  student: 'lti_members.student',
} as const;

/**
 * Marks grades as due at each activity that takes them. One that is already waiting keeps its time, so that a change
 * neither cuts short the wait after a failure nor lets a second process send while the first still does.
 */
export async function queueGrades(db: Database, selection: Selection, now: number): Promise<void> {
  let grades = db
    .selectFrom('lti_activities')
    .innerJoin('lti_contexts', 'lti_contexts.id', 'lti_activities.context')
    .innerJoin('lti_members', 'lti_members.context', 'lti_contexts.id')
    .innerJoin('assignments', 'assignments.id', 'lti_activities.assignment')
    .select(['lti_activities.id', 'lti_members.student', afterGap(now).as('due_at')])
    .where('line_item', 'is not', null)
    // Somebody whose only attempt was deleted has a score to be cleared.
    .where(({ or, exists, selectFrom }) =>
      or([
        exists(
          selectFrom('attempts')
            .select('number')
            .whereRef('attempts.assignment', '=', 'assignments.id')
            .whereRef('attempts.student', '=', 'lti_members.student'),
        ),
        exists(
          selectFrom('lti_grades')
            .select('version')
            .whereRef('lti_grades.activity', '=', 'lti_activities.id')
            .whereRef('lti_grades.student', '=', 'lti_members.student'),
        ),
      ]),
    );
  for (const [field, value] of Object.entries(selection))
    grades = grades.where(COLUMNS[field as keyof Selection], '=', value);
  await db
    .insertInto('lti_grades')
    .columns(['activity', 'student', 'due_at'])
    .expression(grades)
    .onConflict((conflict) =>
      conflict.columns(['activity', 'student']).doUpdateSet((row) => ({
        version: row('lti_grades.version', '+', 1),
        due_at: row.fn.coalesce('lti_grades.due_at', 'excluded.due_at'),
      })),
    )
    .execute();
}

/** Sends all of a course's grades again, and those that have failed without their wait. */
export async function resendGrades(db: Database, course: string, now: number): Promise<void> {
  await db
    .updateTable('lti_grades')
    .set({ due_at: now, failures: 0, problem: null, detail: '' })
    .where('problem', 'is not', null)
    .where('student', 'in', db.selectFrom('students').select('id').where('course', '=', course))
    .execute();
  await queueGrades(db, { course }, now);
}
