import { z } from 'zod';
import { ClassRequest, type RoundPlan } from '../classroom/plan.ts';
import { COURSE_LIMITS } from './limits.ts';
import { GroupName, type Student } from './student.ts';

export const Instant = z.int().min(0).max(4_102_444_800_000);

/** `attempt`: as soon as a student has finished. `deadline`: once every extension has run out too. */
export const REVIEW_TIMES = ['attempt', 'deadline', 'never'] as const;

const common = {
  ...ClassRequest.shape,
  /** What a flawless result is worth. */
  points: z.number().min(0).max(COURSE_LIMITS.points).default(10),
  /** Whom it is set for. None means everybody. Each group sits a class in a room of its own. */
  groups: z
    .array(GroupName)
    .max(100)
    .default([])
    .transform((groups) => [...new Set(groups)]),
};

/** The body of `POST /api/courses/:course/assignments`. */
export const AssignmentRequest = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('class'), ...common }),
  z
    .strictObject({
      kind: z.literal('homework'),
      ...common,
      opensAt: Instant,
      deadline: Instant,
      attempts: z.int().min(1).max(COURSE_LIMITS.attempts).default(1),
      reviews: z.enum(REVIEW_TIMES).default('deadline'),
      /** Each attempt is dealt puzzles of its own, as hard as everybody else's. */
      ownDeals: z.boolean().default(true),
    })
    .refine(({ opensAt, deadline }) => opensAt < deadline, {
      path: ['deadline'],
      error: 'must come after the opening time',
    }),
]);
export type AssignmentRequest = z.output<typeof AssignmentRequest>;

/** The body of `PUT …/assignments/:assignment/extensions`. A null deadline takes their extensions back. */
export const ExtensionRequest = z.strictObject({
  students: z
    .array(z.string().regex(/^\w{1,40}$/))
    .min(1)
    .max(COURSE_LIMITS.students),
  deadline: Instant.nullable(),
});
export type ExtensionRequest = z.output<typeof ExtensionRequest>;

/** A class or a homework of a course: one column of its gradebook. */
export type Assignment = AssignmentRequest & { id: string };
export type Homework = Extract<Assignment, { kind: 'homework' }>;

export function isSetFor({ groups }: Pick<Assignment, 'groups'>, student: Pick<Student, 'groups'>): boolean {
  return !groups.length || groups.some((group) => student.groups.includes(group));
}

/** An extension never shortens, even if the deadline of all is later moved past it. */
export function deadlineWith({ deadline }: Homework, extension: number | undefined): number {
  return Math.max(deadline, extension ?? 0);
}

export function stateAt(
  now: number,
  { opensAt, deadline }: Pick<Homework, 'opensAt' | 'deadline'>,
): 'coming' | 'open' | 'closed' {
  return now < opensAt ? 'coming' : now < deadline ? 'open' : 'closed';
}

/** When a homework's reviews open, or null if they stay closed. */
export function reviewsAt({ reviews, deadline }: Homework, extensions: Iterable<number>): number | null {
  return reviews === 'never' ? null : reviews === 'attempt' ? 0 : Math.max(deadline, ...extensions);
}

/** Homework is played at a student's own pace, and by nobody but the student. */
export function asHomework(round: RoundPlan): RoundPlan {
  return { ...round, seconds: 0, opponent: null, ask: false };
}
