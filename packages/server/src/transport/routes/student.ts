import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Nickname } from '@mergerace/shared/roster/nickname';
import { Router } from 'express';
import { z } from 'zod';
import { enterRoom, startAttempt } from '../../courses/entering.ts';
import { studentView } from '../../courses/student-view.ts';
import type { RouteContext } from './context.ts';
import { asStudent } from './course-access.ts';

const Renaming = z.strictObject({ nickname: Nickname });
/** A teacher may delete an attempt, and its number is then not used again. */
const AttemptRequest = z.strictObject({
  number: z
    .int()
    .min(1)
    .max(10 * COURSE_LIMITS.attempts),
});

/** What a student does with their personal code. No address names a student, so none can lead to another. */
export function studentRoutes(context: RouteContext): Router {
  const { store } = context.services;
  return Router()
    .get('/student', async (request, response) => {
      const { course, student } = await asStudent(context, request);
      response.json(await studentView(store, course, student));
    })
    .put('/student/nickname', async (request, response) => {
      const { student } = await asStudent(context, request);
      await store.db
        .updateTable('students')
        .set(parseOrRefuse(Renaming, request.body))
        .where('id', '=', student.id)
        .execute();
      response.json({});
    })
    .post('/student/assignments/:assignment/attempts', async (request, response) => {
      const { course, student } = await asStudent(context, request);
      const { number } = parseOrRefuse(AttemptRequest, request.body);
      const room = await startAttempt(context, course.id, student, request.params.assignment, number);
      response.json({ room, key: await enterRoom(context, course.id, student, room) });
    })
    .post('/student/rooms/:room', async (request, response) => {
      const { course, student } = await asStudent(context, request);
      const room = readCode(request.params.room);
      response.json({ room, key: await enterRoom(context, course.id, student, room) });
    });
}
