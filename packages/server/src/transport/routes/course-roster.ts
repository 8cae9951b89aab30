import { RosterRequest } from '@mergerace/shared/course/roster-file';
import { byName, type Student, StudentDetails } from '@mergerace/shared/course/student';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { changeCourse } from '../../courses/courses.ts';
import { eraseStudent } from '../../courses/erasing.ts';
import { codesCsv, studentExport } from '../../courses/exports.ts';
import { tellRooms } from '../../courses/open-rooms.ts';
import { confirmRoster, mergeRoster } from '../../courses/roster/merge.ts';
import {
  addStudents,
  enrolledIn,
  newStudentKey,
  requireOwnIds,
  saveStudent,
  studentById,
  studentsOf,
} from '../../courses/students.ts';
import { studentRecord } from '../../courses/teacher-views.ts';
import { lmsDataOf } from '../../lti/state.ts';
import type { Database } from '../../store/database.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { asTeacher } from './course-access.ts';

const StudentChange = StudentDetails.extend({ dropped: z.boolean().default(false) });
/** The page knows better than the server at which address students reach it. */
const CodesQuery = z.object({ origin: z.url({ protocol: /^https?$/ }).max(300) });

type OfStudent = Request<{ course: string; student: string }>;

/** What teachers do with a course's students. */
export function rosterRoutes(context: RouteContext): Router {
  const { store } = context.services;
  const open = async (request: OfStudent) => {
    const { course } = await asTeacher(context, request);
    return { course, student: await studentById(store.db, course.id, request.params.student) };
  };
  const change = async (
    request: OfStudent,
    changed: (db: Database, course: string) => Promise<Partial<Student>>,
  ): Promise<Student> => {
    const { course } = await asTeacher(context, request);
    const saved = await changeCourse(store.db, course.id, async (db) => {
      const student = {
        ...(await studentById(db, course.id, request.params.student)),
        ...(await changed(db, course.id)),
      };
      await saveStudent(db, course.id, student);
      return student;
    });
    await tellRooms(context, course.id);
    return saved;
  };
  /** Reading a roster takes the server far longer than other requests do. */
  const rosterIn = async (request: Request<{ course: string }>) => {
    const { course } = await asTeacher(context, request);
    await context.guards.perSeat(`roster ${course.id}`);
    return { course, roster: parseOrRefuse(RosterRequest, request.body) };
  };

  return Router()
    .post('/courses/:course/roster/preview', async (request, response) => {
      const { course, roster } = await rosterIn(request);
      response.json(mergeRoster(await studentsOf(store.db, course.id), roster).preview);
    })
    .post('/courses/:course/roster', async (request, response) => {
      const { course, roster } = await rosterIn(request);
      const counts = await confirmRoster(store.db, course.id, roster);
      await tellRooms(context, course.id);
      response.json(counts);
    })
    .get('/courses/:course/students', async (request, response) => {
      const { course } = await asTeacher(context, request);
      response.json((await studentsOf(store.db, course.id)).sort(byName));
    })
    .get('/courses/:course/codes.csv', async (request, response) => {
      const { course } = await asTeacher(context, request);
      const students = await enrolledIn(store.db, course.id);
      response.type('csv').send(codesCsv(students, parseOrRefuse(CodesQuery, request.query).origin));
    })
    .post('/courses/:course/students', async (request, response) => {
      const { course } = await asTeacher(context, request);
      const details = parseOrRefuse(StudentDetails, request.body);
      const [student] = await changeCourse(store.db, course.id, async (db) => {
        await requireOwnIds(db, course.id, details);
        return addStudents(db, course.id, [details]);
      });
      response.status(201).json(student);
    })
    .get('/courses/:course/students/:student', async (request, response) => {
      const { course, student } = await open(request);
      response.json(await studentRecord(store, course.id, student));
    })
    .put('/courses/:course/students/:student', async (request, response) => {
      const student = await change(request, async (db, course) => {
        const details = parseOrRefuse(StudentChange, request.body);
        await requireOwnIds(db, course, details, request.params.student);
        return details;
      });
      response.json(student);
    })
    .post('/courses/:course/students/:student/key', async (request, response) => {
      response.json(await change(request, async () => ({ key: newStudentKey() })));
    })
    .get('/courses/:course/students/:student/export.json', async (request, response) => {
      const { course, student } = await open(request);
      const data = {
        ...(await studentExport(store, course, student)),
        lms: await lmsDataOf(store.db, student.id),
      };
      response.type('json').send(JSON.stringify(data, null, 2));
    })
    .delete('/courses/:course/students/:student', async (request, response) => {
      const { course, student } = await open(request);
      await eraseStudent(context, course.id, student.id, bearerOf(request));
      response.json({});
    });
}
