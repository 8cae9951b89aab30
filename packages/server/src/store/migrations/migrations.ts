import type { Migration } from 'kysely/migration';
import * as rooms from './001-rooms.ts';
import * as league from './002-league.ts';
import * as formats from './003-formats.ts';
import * as courses from './004-courses.ts';
import * as lti from './005-lti.ts';
import * as coursePacks from './006-course-packs.ts';

/** Never change one that has been released: add the next. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': rooms,
  '002-league': league,
  '003-formats': formats,
  '004-courses': courses,
  '005-lti': lti,
  '006-course-packs': coursePacks,
};
