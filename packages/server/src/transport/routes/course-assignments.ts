import { ClassRequest } from '@mergerace/shared/classroom/plan';
import { AssignmentRequest, ExtensionRequest } from '@mergerace/shared/course/assignment';
import { varietyOf } from '@mergerace/shared/course/pool';
import { GroupName } from '@mergerace/shared/course/student';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { withCoursePack } from '../../authoring/course-pack.ts';
import { assignmentById } from '../../courses/assignments.ts';
import { openClass } from '../../courses/entering.ts';
import { deleteAssignment } from '../../courses/erasing.ts';
import { tellRooms } from '../../courses/open-rooms.ts';
import { gatherPool } from '../../courses/pools.ts';
import { changeAssignment, extend, setAssignment } from '../../courses/setting.ts';
import { classOptionRoutes } from './class-options.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { asTeacher } from './course-access.ts';

const RoomRequest = z.strictObject({ group: z.union([z.literal(''), GroupName]).default('') });
const Rounds = ClassRequest.pick({ rounds: true });

/** What teachers do with a course's classes and homework. */
export function assignmentRoutes(context: RouteContext): Router {
  const { services, guards } = context;
  const open = async (request: Request<{ course: string; assignment: string }>) => {
    const { course } = await asTeacher(context, request);
    return {
      course: course.id,
      assignment: await assignmentById(services.store.db, course.id, request.params.assignment),
    };
  };
  /** Dealing takes the server far longer than other requests do. */
  const toDeal = async (request: Request<{ course: string }>): Promise<string> => {
    const { course } = await asTeacher(context, request);
    await guards.perSeat(`dealing ${course.id}`);
    return course.id;
  };
  const libraryFor = async (request: Request) => {
    const { course } = await asTeacher(context, request as Request<{ course: string }>);
    return (await withCoursePack(services, course.id)).library;
  };

  return Router()
    .use('/courses/:course/class-options', classOptionRoutes(libraryFor))
    .post('/courses/:course/variety', async (request, response) => {
      const own = await withCoursePack(services, await toDeal(request));
      response.json(
        varietyOf(await gatherPool(own, { ...parseOrRefuse(Rounds, request.body), ownDeals: true })),
      );
    })
    .post('/courses/:course/assignments', async (request, response) => {
      const course = await toDeal(request);
      response
        .status(201)
        .json(await setAssignment(services, course, parseOrRefuse(AssignmentRequest, request.body)));
    })
    .put('/courses/:course/assignments/:assignment', async (request, response) => {
      const course = await toDeal(request);
      const changed = await changeAssignment(
        context,
        course,
        request.params.assignment,
        parseOrRefuse(AssignmentRequest, request.body),
      );
      await tellRooms(context, course);
      response.json(changed);
    })
    .delete('/courses/:course/assignments/:assignment', async (request, response) => {
      const { course, assignment } = await open(request);
      await deleteAssignment(context, course, assignment.id, bearerOf(request));
      response.json({});
    })
    .put('/courses/:course/assignments/:assignment/extensions', async (request, response) => {
      const { course, assignment } = await open(request);
      await extend(services, course, assignment.id, parseOrRefuse(ExtensionRequest, request.body));
      await tellRooms(context, course);
      response.json({});
    })
    .post('/courses/:course/assignments/:assignment/rooms', async (request, response) => {
      const { course, assignment } = await open(request);
      response.json({
        code: await openClass(context, course, assignment, parseOrRefuse(RoomRequest, request.body).group),
      });
    });
}
