import type { ActivityState, LmsState } from '@mergerace/shared/protocol/lti';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import { choicesIn } from './activities.ts';
import { platformOf, type Tool } from './tool.ts';

/** What a course's teachers are shown of its platforms, and of the grades that go there. */
export async function lmsStateOf(tool: Tool, course: string): Promise<LmsState> {
  const { db } = tool;
  const contexts: LmsState['contexts'] = [];
  const connected = db.selectFrom('lti_contexts').selectAll().where('course', '=', course).orderBy('title');
  for (const { id, title, platform, deployment } of await connected.execute()) {
    const entry = platformOf(tool, platform)?.entry;
    const { students } = await db
      .selectFrom('lti_members')
      .select(({ fn }) => fn.countAll<number>().as('students'))
      .where('context', '=', id)
      .executeTakeFirstOrThrow();
    const rows = db.selectFrom('lti_activities').selectAll().where('context', '=', id).orderBy('title');
    const activities: ActivityState[] = [];
    for (const activity of await rows.execute()) activities.push(await stateOf(db, activity));
    const name = entry?.deployments.includes(deployment) ? entry.name : null;
    contexts.push({ id, title, platform: name, students, activities });
  }
  const platforms = tool.platforms.map(({ entry }) => entry.name);
  return { platforms, assignments: await choicesIn(db, course), contexts };
}

async function stateOf(db: Database, activity: Tables['lti_activities']): Promise<ActivityState> {
  const { id, title, assignment } = activity;
  const graded = activity.line_item !== null;
  const state = { id, title, assignment, graded, taken: 0, lastTakenAt: null, waiting: [], unknown: [] };
  if (!assignment || !graded) return state;

  const grades = db
    .selectFrom('lti_grades')
    .innerJoin('students', 'students.id', 'lti_grades.student')
    .where('activity', '=', id)
    .where('dropped', '=', 0);
  const taken = await grades
    .select(({ fn }) => [fn.count<number>('taken_at').as('taken'), fn.max('taken_at').as('lastTakenAt')])
    .where('due_at', 'is', null)
    .executeTakeFirstOrThrow();
  const waiting = await grades
    .select(['name', 'problem', 'detail', 'due_at as dueAt'])
    .where('due_at', 'is not', null)
    .$narrowType<{ dueAt: number }>()
    .orderBy('name')
    .execute();
  const unknown = await db
    .selectFrom('students')
    .leftJoin('lti_members', 'lti_members.student', 'students.id')
    .select('name')
    .where('id', 'in', db.selectFrom('grades').select('student').where('assignment', '=', assignment))
    .where('lti_members.student', 'is', null)
    .where('dropped', '=', 0)
    .orderBy('name')
    .execute();
  return { ...state, ...taken, waiting, unknown: unknown.map(({ name }) => name) };
}

/** What is stored of one student for platforms, for the export of their data. */
export async function lmsDataOf(db: Database, student: string): Promise<object> {
  return {
    identities: await db
      .selectFrom('lti_students')
      .select(['platform', 'person as userId'])
      .where('student', '=', student)
      .execute(),
    grades: await db
      .selectFrom('lti_grades')
      .innerJoin('lti_activities', 'lti_activities.id', 'lti_grades.activity')
      .select(['title as activity', 'assignment', 'taken_at as takenAt', 'problem'])
      .where('student', '=', student)
      .execute(),
  };
}
