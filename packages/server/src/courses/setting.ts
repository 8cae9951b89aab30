import { isDeepStrictEqual } from 'node:util';
import {
  type Assignment,
  type AssignmentRequest,
  asHomework,
  type ExtensionRequest,
} from '@mergerace/shared/course/assignment';
import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import type { Pool } from '@mergerace/shared/course/pool';
import { Refusal } from '@mergerace/shared/refusal';
import { withCoursePack } from '../authoring/course-pack.ts';
import { planClass } from '../rooms/class/plan.ts';
import type { Services } from '../rooms/services.ts';
import { randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { assignmentById } from './assignments.ts';
import { changeCourse, keepCourse } from './courses.ts';
import { gatherPool, savePool } from './pools.ts';
import { begunIn } from './records.ts';
import type { CourseServices } from './services.ts';
import { studentsOf } from './students.ts';

// What a teacher sets, and changes later.

/** The assignment as it is stored. Throws a `Refusal` if it could not be graded. */
function settled(wanted: AssignmentRequest): AssignmentRequest {
  if (wanted.points > 0 && !wanted.rounds.some(({ scored }) => scored)) throw new Refusal('nothing-counts');
  if (wanted.kind === 'class') return wanted;
  return { ...wanted, scoring: 'accuracy', rounds: wanted.rounds.map(asHomework) };
}

/** All that decides which puzzles are dealt, and how they are played. */
function dealing(assignment: AssignmentRequest): unknown {
  return [
    assignment.kind,
    assignment.rounds,
    assignment.kind === 'homework' ? assignment.ownDeals : assignment.scoring,
  ];
}

/** Throws a `Refusal` unless it can be dealt. A class is dealt anew for each group, and has no pool. */
async function tryDealing(
  services: Services,
  course: string,
  wanted: AssignmentRequest,
): Promise<Pool | undefined> {
  const own = await withCoursePack(services, course);
  if (wanted.kind === 'homework') return gatherPool(own, wanted);
  planClass(own, wanted, '');
  return undefined;
}

/** Call it within `changeCourse`. */
export async function insertAssignment(
  db: Database,
  course: string,
  body: AssignmentRequest,
): Promise<string> {
  const others = await db.selectFrom('assignments').select('position').where('course', '=', course).execute();
  const limit = COURSE_LIMITS.assignments;
  if (others.length >= limit) throw new Refusal('course-full', { of: 'assignments', limit });
  const [id, position] = [randomCode(12), 1 + Math.max(0, ...others.map((other) => other.position))];
  await db
    .insertInto('assignments')
    .values({ id, course, position, body: JSON.stringify(body) })
    .execute();
  if (body.kind === 'homework') await keepCourse(db, course, body.deadline);
  return id;
}

/** The same assignment is set once, since a teacher whose reply was lost sends it again. */
export async function setAssignment(
  services: Services,
  course: string,
  request: AssignmentRequest,
): Promise<Assignment> {
  const wanted = settled(request);
  const pool = await tryDealing(services, course, wanted);
  return changeCourse(services.store.db, course, async (db) => {
    const same = await db
      .selectFrom('assignments')
      .select('id')
      .where('course', '=', course)
      .where('body', '=', JSON.stringify(wanted))
      .executeTakeFirst();
    if (same) return { ...wanted, id: same.id };
    const id = await insertAssignment(db, course, wanted);
    if (pool) await savePool(db, id, pool);
    return { ...wanted, id };
  });
}

/** Its dates, points and groups may change at any time, and its puzzles until somebody has been dealt them. */
export async function changeAssignment(
  { services, grades }: CourseServices,
  course: string,
  id: string,
  request: AssignmentRequest,
): Promise<Assignment> {
  const wanted = settled(request);
  const before = await assignmentById(services.store.db, course, id);
  const isRedealt = !isDeepStrictEqual(dealing(before), dealing(wanted));
  // Each save copies the puzzles again, so that a mended one gets in. If the rounds are unchanged and can no longer be
  // dealt, as after a puzzle was deleted, the earlier copies stay.
  const pool = (await begunIn(services.store.db, course)).has(id)
    ? undefined
    : await tryDealing(services, course, wanted).catch((error) => {
        if (isRedealt || !(error instanceof Refusal)) throw error;
        return undefined;
      });
  return changeCourse(services.store.db, course, async (db) => {
    const isFixed = (await begunIn(db, course)).has(id);
    if (isRedealt && isFixed) throw new Refusal('assignment-begun');
    await grades.change(db, { course, assignment: id }, () =>
      db
        .updateTable('assignments')
        .set({ body: JSON.stringify(wanted) })
        .where('id', '=', id)
        .execute(),
    );
    if (pool && !isFixed) await savePool(db, id, pool);
    if (wanted.kind === 'homework') await keepCourse(db, course, wanted.deadline);
    return { ...wanted, id };
  });
}

export function extend(
  { store }: Services,
  course: string,
  id: string,
  { students, deadline }: ExtensionRequest,
): Promise<void> {
  return changeCourse(store.db, course, async (db) => {
    const homework = await assignmentById(db, course, id);
    if (homework.kind !== 'homework') throw new Refusal('no-such-assignment');
    const known = new Set((await studentsOf(db, course)).map((student) => student.id));
    if (students.some((student) => !known.has(student))) throw new Refusal('no-such-student');
    await db.deleteFrom('extensions').where('assignment', '=', id).where('student', 'in', students).execute();
    if (deadline === null) return;
    if (deadline <= homework.deadline) throw new Refusal('extension-too-short');
    const rows = [...new Set(students)].map((student) => ({ assignment: id, student, deadline }));
    await db.insertInto('extensions').values(rows).execute();
    await keepCourse(db, course, deadline);
  });
}
