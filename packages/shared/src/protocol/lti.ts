import { z } from 'zod';
import { CourseRequest } from '../course/course.ts';

/** The body of `POST /api/lti/open`: the answers to the steps so far. */
export const OpenRequest = z.strictObject({
  confirmed: z.boolean().default(false),
  /** A new course, or the private link of one that exists. */
  course: z
    .union([CourseRequest, z.strictObject({ id: z.string().max(100), key: z.string().max(100) })])
    .optional(),
});
export type OpenRequest = z.output<typeof OpenRequest>;

/** What a launch needs next. An `address` holds its key in the fragment. */
export type LaunchStep =
  | { step: 'confirm'; name: string; title: string }
  | { step: 'course'; title: string }
  | { step: 'assignment'; title: string; address: string; assignments: AssignmentChoice[] }
  | { step: 'go'; address: string };

export interface AssignmentChoice {
  id: string;
  title: string;
  kind: 'class' | 'homework';
  points: number;
}

/** With null, an activity opens all of a student's work, and has no grade. */
export const ChosenAssignment = z.strictObject({ assignment: z.string().max(100).nullable() });

/** The browser posts `token` to `returnUrl`. */
export interface DeepLinkReply {
  returnUrl: string;
  token: string;
}

/** Why a call to a platform came to nothing. */
export type CallProblem =
  'unreachable' | 'failing' | 'no-token' | 'unauthorised' | 'refused' | 'redirected' | 'unregistered';

export interface WaitingGrade {
  name: string;
  /** Null until a try has failed. */
  problem: CallProblem | null;
  detail: string;
  dueAt: number;
}

export interface ActivityState {
  id: string;
  title: string;
  assignment: string | null;
  /** Whether the platform has a column for it in its gradebook. */
  graded: boolean;
  taken: number;
  lastTakenAt: number | null;
  waiting: WaitingGrade[];
  /** Those who have a grade, and whom the platform has not named yet. */
  unknown: string[];
}

/** The reply of `GET /api/courses/:course/lms`. */
export interface LmsState {
  /** The names of the registered platforms. */
  platforms: string[];
  assignments: AssignmentChoice[];
  contexts: {
    id: string;
    title: string;
    /** Null if it is no longer registered. */
    platform: string | null;
    students: number;
    activities: ActivityState[];
  }[];
}
