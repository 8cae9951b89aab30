import type { OpenRequest } from '@mergerace/shared/protocol/lti';
import { Refusal } from '@mergerace/shared/refusal';
import { createCourse } from '../courses/courses.ts';
import { teacherByKey } from '../courses/teachers.ts';
import { randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import type { Launch } from './claims.ts';
import { rememberTeacher } from './people.ts';
import type { Tool } from './tool.ts';

export type Context = Tables['lti_contexts'];

/** Undefined until a teacher has connected the platform's course to one here. */
export function contextOf(db: Database, launch: Launch): Promise<Context | undefined> {
  return db
    .selectFrom('lti_contexts')
    .selectAll()
    .where('platform', '=', launch.platform)
    .where('deployment', '=', launch.deployment)
    .where('platform_id', '=', launch.context.id)
    .executeTakeFirst();
}

/**
 * Connects a launch's context to a new course, or to one whose private link the teacher holds. A co-teacher's link
 * will not do, since every teacher of the context gets a link from then on.
 */
export async function connect(
  { db, clock }: Tool,
  launch: Launch,
  wanted: NonNullable<OpenRequest['course']>,
): Promise<Context> {
  const create = async (transaction: Database): Promise<Context> => {
    const { id: course, key } =
      'key' in wanted ? wanted : await createCourse(transaction, wanted, clock.now());
    const teacher = await teacherByKey(transaction, course, key);
    if (!teacher.isOwner) throw new Refusal('owner-only');
    const { platform, deployment, context } = launch;
    const row = {
      id: randomCode(12),
      course,
      platform,
      deployment,
      platform_id: context.id,
      title: context.title,
    };
    await transaction.insertInto('lti_contexts').values(row).execute();
    await rememberTeacher(transaction, course, launch, teacher.id, key);
    return row;
  };
  // If another teacher was quicker, the insert fails, and their course stands.
  return db
    .transaction()
    .execute(create)
    .catch(async (error) => (await contextOf(db, launch)) ?? Promise.reject(error));
}

/** Students keep their identities, so that none is doubled if the context is connected again. */
export async function disconnect(db: Database, course: string, context: string): Promise<void> {
  await db.deleteFrom('lti_contexts').where('course', '=', course).where('id', '=', context).execute();
}
