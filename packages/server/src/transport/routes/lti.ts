import { ChosenAssignment, type LmsState, OpenRequest } from '@mergerace/shared/protocol/lti';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/refusal';
import { Router } from 'express';
import { chooseAssignment } from '../../lti/activities.ts';
import { disconnect } from '../../lti/contexts.ts';
import { replyToDeepLink } from '../../lti/deep-link.ts';
import { resendGrades } from '../../lti/grade-queue.ts';
import { openLaunch } from '../../lti/opening.ts';
import { lmsStateOf } from '../../lti/state.ts';
import { bearerOf, type RouteContext } from './context.ts';
import { asTeacher } from './course-access.ts';

const NO_LMS: LmsState = { platforms: [], assignments: [], contexts: [] };

/** What the page of a launch asks with its ticket, and what a teacher asks about their course's platforms. */
export function ltiRoutes(context: RouteContext): Router {
  const { lti: tool, guards } = context;
  const router = Router().get('/courses/:course/lms', async (request, response) => {
    const { course } = await asTeacher(context, request);
    response.json(tool ? await lmsStateOf(tool, course.id) : NO_LMS);
  });
  if (!tool) return router;

  return router
    .param('row', (_request, _response, next, id) => next(/^\w+$/.test(id) ? undefined : 'route'))
    .use('/lti', async (request, _response, next) => {
      await guards.perSeat(bearerOf(request));
      await guards.perAddress('joins', request);
      next();
    })
    .post('/lti/open', async (request, response) => {
      response.json(await openLaunch(tool, bearerOf(request), parseOrRefuse(OpenRequest, request.body)));
    })
    .post('/lti/deep-link', async (request, response) => {
      const { assignment } = parseOrRefuse(ChosenAssignment, request.body);
      response.json(await replyToDeepLink(tool, bearerOf(request), assignment));
    })
    .post('/courses/:course/lms/resend', async (request, response) => {
      const { course } = await asTeacher(context, request);
      await resendGrades(tool.db, course.id, tool.clock.now());
      response.json(await lmsStateOf(tool, course.id));
    })
    .put('/courses/:course/lms/activities/:row', async (request, response) => {
      const { course } = await asTeacher(context, request);
      const { assignment } = parseOrRefuse(ChosenAssignment, request.body);
      await chooseAssignment(tool, course.id, request.params.row, assignment);
      response.json(await lmsStateOf(tool, course.id));
    })
    .delete('/courses/:course/lms/contexts/:row', async (request, response) => {
      const { course, teacher } = await asTeacher(context, request);
      if (!teacher.isOwner) throw new Refusal('owner-only');
      await disconnect(tool.db, course.id, request.params.row);
      response.json(await lmsStateOf(tool, course.id));
    });
}
