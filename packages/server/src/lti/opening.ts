import type { LaunchStep, OpenRequest } from '@mergerace/shared/protocol/lti';
import { Refusal } from '@mergerace/shared/refusal';
import { courseById } from '../courses/courses.ts';
import { choicesIn, noteActivity } from './activities.ts';
import { type Context, connect, contextOf } from './contexts.ts';
import { queueGrades } from './grade-queue.ts';
import { nameOf, studentFor, teacherKeyFor } from './people.ts';
import { endTicket, type HeldLaunch, readTicket } from './tickets.ts';
import type { Tool } from './tool.ts';

/** Takes a launch as far as the answers in `request` allow. Its ticket ends when it has led into the course. */
export async function openLaunch(tool: Tool, ticket: string, request: OpenRequest): Promise<LaunchStep> {
  const held = await readTicket(tool, ticket);
  const { launch } = held;
  const { title } = launch.context;
  const isTeacher = launch.person.role === 'teacher';
  if (!held.vouched && !request.confirmed) return { step: 'confirm', name: nameOf(launch), title };

  let context = await contextOf(tool.db, launch);
  if (!context) {
    if (!isTeacher) throw new Refusal('lti-not-linked');
    if (!request.course) return { step: 'course', title };
    context = await connect(tool, launch, request.course);
  }
  if (launch.deepLink)
    return {
      step: 'assignment',
      title: (await courseById(tool.db, context.course)).title,
      address: await teachersAddress(tool, context, held),
      assignments: await choicesIn(tool.db, context.course),
    };
  const address = await (isTeacher ? teachersAddress : studentsAddress)(tool, context, held);
  await endTicket(tool, ticket);
  return { step: 'go', address };
}

async function teachersAddress(tool: Tool, context: Context, { launch }: HeldLaunch): Promise<string> {
  const key = await teacherKeyFor(tool, context.course, launch);
  const activity = launch.activity && (await noteActivity(tool, context, launch.activity));
  // An activity that was copied from last term has to be given this term's assignment.
  const section = activity?.asked && !activity.assignment ? '/lms' : '';
  return `/course/${context.course}${section}#${key}`;
}

async function studentsAddress(
  tool: Tool,
  context: Context,
  { launch, platform }: HeldLaunch,
): Promise<string> {
  const { db, clock } = tool;
  const student = await studentFor(db, context.course, platform, launch);
  if (student.dropped) throw new Refusal('lti-dropped');
  const activity = launch.activity && (await noteActivity(tool, context, launch.activity));
  const member = { context: context.id, student: student.id };
  await db.transaction().execute(async (transaction) => {
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto('lti_members')
      .values(member)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    // They may have worked under their personal code before.
    if (numInsertedOrUpdatedRows) await queueGrades(transaction, member, clock.now());
  });
  return `/student${activity?.assignment ? `/a/${activity.assignment}` : ''}#${student.key}`;
}
