import { randomUUID } from 'node:crypto';
import type { DeepLinkReply } from '@mergerace/shared/protocol/lti';
import { Refusal } from '@mergerace/shared/refusal';
import { assignmentById } from '../courses/assignments.ts';
import { courseById } from '../courses/courses.ts';
import { DEEP_LINKING, LTI } from './claims.ts';
import { contextOf } from './contexts.ts';
import { readTicket } from './tickets.ts';
import type { Tool } from './tool.ts';

/** Signs a teacher's choice, from which the platform makes an activity. With null it opens the whole course. */
export async function replyToDeepLink(
  tool: Tool,
  ticket: string,
  chosen: string | null,
): Promise<DeepLinkReply> {
  const { db, clock } = tool;
  const { launch, platform } = await readTicket(tool, ticket);
  if (!launch.deepLink) throw new Refusal('lti-teachers-only');
  const context = await contextOf(db, launch);
  if (!context) throw new Refusal('lti-launch-over');

  const assignment = chosen === null ? undefined : await assignmentById(db, context.course, chosen);
  const { title } = assignment ?? (await courseById(db, context.course));
  const item = {
    type: 'ltiResourceLink',
    title,
    url: tool.launchUrl,
    custom: assignment && { assignment: assignment.id },
    lineItem: assignment?.points ? { label: title, scoreMaximum: assignment.points } : undefined,
  };
  const claims = {
    iss: platform.entry.clientId,
    aud: platform.entry.issuer,
    nonce: randomUUID(),
    [`${LTI}deployment_id`]: launch.deployment,
    [`${LTI}message_type`]: 'LtiDeepLinkingResponse',
    [`${LTI}version`]: '1.3.0',
    [`${DEEP_LINKING}content_items`]: [item],
    [`${DEEP_LINKING}data`]: launch.deepLink.data,
  };
  return { returnUrl: launch.deepLink.returnUrl, token: await tool.key.sign(claims, clock.now()) };
}
