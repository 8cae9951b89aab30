import { ClassRequest } from '@mergerace/shared/classroom/plan';
import { CopyRequest, CourseRequest } from '@mergerace/shared/course/course';
import { isInGroup } from '@mergerace/shared/course/student';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/refusal';
import { oneLine } from '@mergerace/shared/roster/nickname';
import { Router } from 'express';
import { z } from 'zod';
import { copyCourse } from '../../courses/copying.ts';
import { changeCourse, createCourse, keepCourse } from '../../courses/courses.ts';
import { deleteCourse } from '../../courses/erasing.ts';
import { GRADE_EXPORTS } from '../../courses/exports.ts';
import { gradebookOf } from '../../courses/gradebook.ts';
import { tellRooms } from '../../courses/open-rooms.ts';
import { deletePlan, savePlan } from '../../courses/plans.ts';
import { courseView } from '../../courses/teacher-views.ts';
import { addTeacher, renewTeacherKey, teachersOf } from '../../courses/teachers.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { asOwner, asTeacher, requireClassKey } from './course-access.ts';
import { assignmentRoutes } from './course-assignments.ts';
import { rosterRoutes } from './course-roster.ts';
import { studentRoutes } from './student.ts';

const Named = z.strictObject({ name: oneLine(80) });
const Titled = z.strictObject({ title: oneLine(80) });
const ExportQuery = z.object({
  shape: z.enum(['full', 'moodle', 'canvas']).default('full'),
  group: z.string().default(''),
});

export function courseRoutes(context: RouteContext): Router {
  const { services, guards } = context;
  const { store, clock } = services;
  return Router()
    .post('/courses', async (request, response) => {
      await requireClassKey(context, request);
      const wanted = parseOrRefuse(CourseRequest, request.body);
      await guards.perAddress('classes', request);
      const created = await store.db.transaction().execute((db) => createCourse(db, wanted, clock.now()));
      response.status(201).json(created);
    })
    .get('/courses/:course', async (request, response) => {
      const { course, teacher } = await asTeacher(context, request);
      await keepCourse(store.db, course.id, clock.now());
      response.json(await courseView(store, course, teacher));
    })
    .put('/courses/:course', async (request, response) => {
      const { course } = await asTeacher(context, request);
      const { title, timeZone } = parseOrRefuse(CourseRequest, request.body);
      await store.db
        .updateTable('courses')
        .set({ title, time_zone: timeZone })
        .where('id', '=', course.id)
        .execute();
      response.json({});
    })
    .delete('/courses/:course', async (request, response) => {
      await deleteCourse(context, (await asOwner(context, request)).course.id, bearerOf(request));
      response.json({});
    })
    .post('/courses/:course/copy', async (request, response) => {
      const { course } = await asOwner(context, request);
      const wanted = parseOrRefuse(CopyRequest, request.body);
      await guards.perAddress('classes', request);
      response.status(201).json(await copyCourse(store, course, wanted));
    })

    .post('/courses/:course/key', async (request, response) => {
      const { course, teacher } = await asOwner(context, request);
      const key = await changeCourse(store.db, course.id, (db) => renewTeacherKey(db, teacher.id));
      await tellRooms(context, course.id);
      response.json({ key });
    })
    .post('/courses/:course/teachers', async (request, response) => {
      const { course } = await asOwner(context, request);
      const { name } = parseOrRefuse(Named, request.body);
      const added = await changeCourse(store.db, course.id, (db) =>
        addTeacher(db, course.id, { name, isOwner: false }, clock.now()),
      );
      response.status(201).json(added);
    })
    .delete('/courses/:course/teachers/:teacher', async (request, response) => {
      const { course } = await asOwner(context, request);
      const found = (await teachersOf(store.db, course.id)).find(({ id }) => id === request.params.teacher);
      if (found?.isOwner)
        throw new Refusal('bad-field', {
          field: 'teacher',
          detail: "the course's own link cannot be withdrawn",
        });
      if (found)
        await changeCourse(store.db, course.id, (db) =>
          db.deleteFrom('teachers').where('id', '=', found.id).execute(),
        );
      await tellRooms(context, course.id);
      response.json({});
    })

    .put('/courses/:course/plans', async (request, response) => {
      const { course } = await asTeacher(context, request);
      await savePlan(store.db, course.id, parseOrRefuse(ClassRequest, request.body));
      response.json({});
    })
    .delete('/courses/:course/plans', async (request, response) => {
      const { course } = await asTeacher(context, request);
      await deletePlan(store.db, course.id, parseOrRefuse(Titled, request.body).title);
      response.json({});
    })

    .get('/courses/:course/gradebook', async (request, response) => {
      response.json(await gradebookOf(store, (await asTeacher(context, request)).course.id));
    })
    .get('/courses/:course/gradebook.csv', async (request, response) => {
      const { course } = await asTeacher(context, request);
      const { shape, group } = parseOrRefuse(ExportQuery, request.query);
      const book = await gradebookOf(store, course.id);
      const rows = book.rows.filter((row) => isInGroup(row, group));
      response.type('csv').send(GRADE_EXPORTS[shape]({ ...book, rows }));
    })
    .use(rosterRoutes(context), assignmentRoutes(context), studentRoutes(context));
}
