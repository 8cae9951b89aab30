import { AssignmentRequest } from '@mergerace/shared/course/assignment';
import type { CopyRequest, Course } from '@mergerace/shared/course/course';
import { daysLater } from '@mergerace/shared/course/time-zone';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { copyCoursePack } from '../authoring/stored-pack.ts';
import type { Store } from '../store/store.ts';
import { assignmentsOf } from './assignments.ts';
import { createCourse } from './courses.ts';
import { insertAssignment } from './setting.ts';

/** A new course with the same assignments, plans and pack, and with no student, co-teacher or result. */
export function copyCourse(
  { db: all, clock }: Store,
  { id: from, timeZone }: Course,
  { title, days }: CopyRequest,
): Promise<{ id: string; key: string }> {
  return all.transaction().execute(async (db) => {
    const { id: course, key } = await createCourse(db, { title, timeZone }, clock.now());
    const later = (time: number): number => (days ? daysLater(time, days, timeZone) : time);
    for (const { id, ...body } of await assignmentsOf(db, from)) {
      const moved =
        body.kind === 'homework'
          ? { ...body, opensAt: later(body.opensAt), deadline: later(body.deadline) }
          : body;
      const assignment = await insertAssignment(db, course, parseOrRefuse(AssignmentRequest, moved));
      const pool = await db.selectFrom('pools').selectAll().where('assignment', '=', id).executeTakeFirst();
      if (pool)
        await db
          .insertInto('pools')
          .values({ ...pool, assignment })
          .execute();
    }
    for (const plan of await db.selectFrom('plans').selectAll().where('course', '=', from).execute())
      await db
        .insertInto('plans')
        .values({ ...plan, course })
        .execute();
    await copyCoursePack(db, from, course);
    return { id: course, key };
  });
}
