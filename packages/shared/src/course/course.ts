import { z } from 'zod';
import { oneLine } from '../roster/nickname.ts';
import { isTimeZone } from './time-zone.ts';

/** The body of `POST /api/courses`. */
export const CourseRequest = z.strictObject({
  title: oneLine(80),
  /** Deadlines are set and shown in it. */
  timeZone: z
    .string()
    .max(100)
    .refine(isTimeZone, 'must be a time zone, such as Europe/Madrid')
    .default('UTC'),
});
export type CourseRequest = z.output<typeof CourseRequest>;

/** The body of `POST /api/courses/:course/copy`. Every date moves on by `days`, and keeps its time of day. */
export const CopyRequest = z.strictObject({ title: oneLine(80), days: z.int().min(0).max(3660).default(0) });
export type CopyRequest = z.output<typeof CopyRequest>;

export interface Course extends CourseRequest {
  id: string;
}

/** The holder of one link to a course. */
export interface Teacher {
  id: string;
  name: string;
  /** Holds the course's own private link, which alone gives and withdraws the others. */
  isOwner: boolean;
}
