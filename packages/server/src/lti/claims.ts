import { Refusal } from '@mergerace/shared/refusal';
import type { JWTPayload } from 'jose';
import { z } from 'zod';

export const LTI = 'https://purl.imsglobal.org/spec/lti/claim/';
export const DEEP_LINKING = 'https://purl.imsglobal.org/spec/lti-dl/claim/';
const GRADES = 'https://purl.imsglobal.org/spec/lti-ags/claim/';
export const SCORE_SCOPE = 'https://purl.imsglobal.org/spec/lti-ags/scope/score';

/**
 * Only roles in the course itself count: Canvas also names somebody an instructor of the institution if they teach
 * any other course. The specification still allows the bare names.
 */
const TEACHER = /^(http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/])?Instructor(#\w+)?$/;
const STUDENT = /^(http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/])?Learner(#\w+)?$/;

const Id = z.string().regex(/^\P{Cc}{1,255}$/u);
const Address = z.string().regex(/^\P{Cc}{1,4000}$/u);
/** For what it withholds, a platform sends null, nothing, or the name of a variable such as `$Person.sourcedId`. */
const Detail = z
  .string()
  .transform((text) =>
    text
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  )
  .transform((text) => (/^\$\w+(\.\w+)+$/.test(text) ? '' : text.normalize().slice(0, 200).toWellFormed()))
  .catch('');

const Common = z.object({
  sub: Id,
  name: Detail,
  given_name: Detail,
  family_name: Detail,
  email: Detail,
  version: z.literal('1.3.0'),
  deployment_id: Id,
  roles: z.array(z.string()),
  context: z.object({ id: Id, title: Detail, label: Detail }),
  lis: z.object({ person_sourcedid: Detail }).nullish(),
});

const Claims = z.discriminatedUnion('message_type', [
  Common.extend({
    message_type: z.literal('LtiResourceLinkRequest'),
    resource_link: z.object({ id: Id, title: Detail }),
    custom: z.object({ assignment: Detail }).nullish().catch(null),
    endpoint: z.object({ scope: z.array(z.string()).catch([]), lineitem: Address.nullish() }).nullish(),
  }),
  Common.extend({
    message_type: z.literal('LtiDeepLinkingRequest'),
    deep_linking_settings: z.object({
      deep_link_return_url: Address,
      accept_types: z.array(z.string()).refine((types) => types.includes('ltiResourceLink')),
      data: z.string().nullish(),
    }),
  }),
]);

/** What a platform says of one click: who, in which of its courses, and on what. A detail that it withheld is empty. */
export interface Launch {
  platform: string;
  deployment: string;
  context: { id: string; title: string };
  person: { id: string; role: 'teacher' | 'student'; name: string; email: string; idNumber: string };
  /** A launch has one of these two. */
  activity?: { id: string; title: string; assignment: string; lineItem?: string };
  deepLink?: { returnUrl: string; data?: string };
}

/** Reads the payload of a token whose signature has been checked. */
export function readLaunch(platform: string, payload: JWTPayload): Launch {
  const { data: claims, error } = Claims.safeParse(withShortNames(payload));
  if (!claims) throw new Refusal('lti-bad-claim', { claim: error.issues[0]?.path.join('.') ?? '' });
  const { context, roles } = claims;
  const has = (role: RegExp): boolean => roles.some((name) => role.test(name));
  if (!has(TEACHER) && !has(STUDENT)) throw new Refusal('lti-no-role');
  const launch: Launch = {
    platform,
    deployment: claims.deployment_id,
    context: { id: context.id, title: context.title || context.label },
    person: {
      id: claims.sub,
      role: has(TEACHER) ? 'teacher' : 'student',
      name: claims.name || `${claims.given_name} ${claims.family_name}`.trim(),
      email: claims.email,
      idNumber: claims.lis?.person_sourcedid ?? '',
    },
  };
  if (claims.message_type === 'LtiDeepLinkingRequest') {
    if (!has(TEACHER)) throw new Refusal('lti-teachers-only');
    const { deep_link_return_url: returnUrl, data } = claims.deep_linking_settings;
    return { ...launch, deepLink: { returnUrl, data: data ?? undefined } };
  }
  const { resource_link, custom, endpoint } = claims;
  const lineItem = (endpoint?.scope.includes(SCORE_SCOPE) && endpoint.lineitem) || undefined;
  return { ...launch, activity: { ...resource_link, assignment: custom?.assignment ?? '', lineItem } };
}

/** LTI's claims are named by addresses. Of the plain ones, only these five are read. */
function withShortNames({ sub, name, given_name, family_name, email, ...rest }: JWTPayload): object {
  const shortened = Object.entries(rest).flatMap(([claim, value]) => {
    const prefix = [LTI, DEEP_LINKING, GRADES].find((known) => claim.startsWith(known));
    return prefix ? [[claim.slice(prefix.length), value]] : [];
  });
  return { ...Object.fromEntries(shortened), sub, name, given_name, family_name, email };
}
