import type { Course, Teacher } from '@mergerace/shared/course/course';
import type { Student } from '@mergerace/shared/course/student';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import type { Request } from 'express';
import { courseById } from '../../courses/courses.ts';
import { studentByKey } from '../../courses/students.ts';
import { teacherByKey } from '../../courses/teachers.ts';
import { hashOf } from '../../secrets.ts';
import { bearerOf, type RouteContext } from './context.ts';

/** Where the operator has set a key, classes and courses are made only with it. */
export function requireClassKey({ guards, classKey }: RouteContext, request: Request): Promise<void> {
  return guards.guessing(request, async (distrusted) => {
    if (classKey && (distrusted || hashOf(bearerOf(request)) !== hashOf(classKey)))
      throw new Refusal('wrong-class-key');
  });
}

/** For a route under `/courses/:course`. Throws a `Refusal` unless the request holds a link to that course. */
export async function asTeacher(
  { services: { store }, guards }: RouteContext,
  request: Request<{ course: string }>,
): Promise<{ course: Course; teacher: Teacher }> {
  const key = bearerOf(request);
  await guards.perSeat(key, 'teacher');
  const teacher = await guards.guessing(request, () => teacherByKey(store.db, request.params.course, key));
  return { course: await courseById(store.db, request.params.course), teacher };
}

/** Throws a `Refusal` unless `key` is a student's personal code. */
export async function asStudent(
  { services: { store }, guards }: RouteContext,
  request: Request,
  key = bearerOf(request),
): Promise<{ course: Course; student: Student }> {
  await guards.perSeat(readCode(key), 'student');
  const { course, student } = await guards.guessing(request, () => studentByKey(store.db, key));
  return { course: await courseById(store.db, course), student };
}

/** As `asTeacher`, for what only the course's own link may do. */
export async function asOwner(
  context: RouteContext,
  request: Request<{ course: string }>,
): ReturnType<typeof asTeacher> {
  const found = await asTeacher(context, request);
  if (!found.teacher.isOwner) throw new Refusal('owner-only');
  return found;
}
