import type { AssignmentChoice } from '@mergerace/shared/protocol/lti';
import { assignmentById, assignmentsOf } from '../courses/assignments.ts';
import { randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import type { Launch } from './claims.ts';
import type { Context } from './contexts.ts';
import { queueGrades } from './grade-queue.ts';
import type { Tool } from './tool.ts';

type Activity = Tables['lti_activities'];

export async function choicesIn(db: Database, course: string): Promise<AssignmentChoice[]> {
  return (await assignmentsOf(db, course)).map(({ id, title, kind, points }) => ({
    id,
    title,
    kind,
    points,
  }));
}

/** Keeps what a launch says of its activity. A platform tells a tool of one, and of its line item, in no other way. */
export async function noteActivity(
  tool: Tool,
  context: Context,
  { id: platform_id, title, assignment: asked, lineItem }: NonNullable<Launch['activity']>,
): Promise<Activity> {
  const { db } = tool;
  const place = { context: context.id, platform_id };
  const stored = db
    .selectFrom('lti_activities')
    .selectAll()
    .where((where) => where.and(place));
  let before = await stored.executeTakeFirst();
  if (!before) {
    await db
      .insertInto('lti_activities')
      .values({ id: randomCode(12), ...place, title, asked: '' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    before = await stored.executeTakeFirstOrThrow();
  }
  // What a teacher has chosen on the course's page stands until the activity asks for something else.
  const assignment =
    asked === before.asked
      ? before.assignment
      : ((await choicesIn(db, context.course)).find(({ id }) => id === asked)?.id ?? null);
  const after = { ...before, title, asked, assignment, line_item: lineItem ?? before.line_item };
  await change(tool, before, after);
  return after;
}

/** An activity of another course is left as it is. */
export async function chooseAssignment(
  tool: Tool,
  course: string,
  id: string,
  assignment: string | null,
): Promise<void> {
  if (assignment !== null) await assignmentById(tool.db, course, assignment);
  const before = await tool.db
    .selectFrom('lti_activities')
    .innerJoin('lti_contexts', 'lti_contexts.id', 'lti_activities.context')
    .selectAll('lti_activities')
    .where('course', '=', course)
    .where('lti_activities.id', '=', id)
    .executeTakeFirst();
  if (before) await change(tool, before, { ...before, assignment });
}

async function change({ db, clock }: Tool, before: Activity, after: Activity): Promise<void> {
  const { id, title, asked, assignment, line_item } = after;
  const movesGrades = assignment !== before.assignment || line_item !== before.line_item;
  if (!movesGrades && title === before.title && asked === before.asked) return;
  await db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('lti_activities')
      .set({ title, asked, assignment, line_item })
      .where('id', '=', id)
      .execute();
    if (!movesGrades) return;
    await transaction.deleteFrom('lti_grades').where('activity', '=', id).execute();
    await queueGrades(transaction, { activity: id }, clock.now());
  });
}
