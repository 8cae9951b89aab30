import { ClassRequest } from '@mergerace/shared/classroom/plan';
import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import { Refusal } from '@mergerace/shared/refusal';
import type { Database } from '../store/database.ts';
import { changeCourse } from './courses.ts';

export async function plansOf(db: Database, course: string): Promise<ClassRequest[]> {
  const rows = await db
    .selectFrom('plans')
    .select('body')
    .where('course', '=', course)
    .orderBy('title')
    .execute();
  return rows.map(({ body }) => ClassRequest.parse(JSON.parse(body)));
}

export async function deletePlan(db: Database, course: string, title: string): Promise<void> {
  await db.deleteFrom('plans').where('course', '=', course).where('title', '=', title).execute();
}

/** It takes the place of one with the same title. */
export function savePlan(all: Database, course: string, plan: ClassRequest): Promise<void> {
  return changeCourse(all, course, async (db) => {
    await deletePlan(db, course, plan.title);
    const limit = COURSE_LIMITS.plans;
    if ((await plansOf(db, course)).length >= limit) throw new Refusal('course-full', { of: 'plans', limit });
    await db
      .insertInto('plans')
      .values({ course, title: plan.title, body: JSON.stringify(plan) })
      .execute();
  });
}
