import { CourseRequest } from '@mergerace/shared/course/course';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { Router } from 'express';
import { createCourse } from '../../courses/courses.ts';
import type { RouteContext } from './context.ts';
import { asTeacher, requireClassKey } from './course-access.ts';

export function courseRoutes(context: RouteContext): Router {
  const { services, guards } = context;
  const { store, clock } = services;
  return Router()
    .post('/courses', async (request, response) => {
      await requireClassKey(context, request);
      const wanted = parseOrRefuse(CourseRequest, request.body);
      await guards.perAddress('classes', request);
      const { course, key } = await store.db
        .transaction()
        .execute((db) => createCourse(db, wanted, clock.now()));
      response.status(201).json({ id: course.id, key });
    })
    .get('/courses/:course', async (request, response) => {
      const { course, teacher } = await asTeacher(context, request);
      response.json({ ...course, teacher });
    });
}
