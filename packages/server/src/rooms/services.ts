import type { Rules } from '@mergerace/shared/match/rules';
import type { Logger } from 'pino';
import type { Grader } from '../grading/grader.ts';
import type { LeagueServices } from '../league/services.ts';
import type { Advisor } from '../opponent/advisor.ts';
import type { CourseLink } from './class/course-link.ts';

/** What all rooms of a process share. */
export interface Services extends LeagueServices {
  courses: CourseLink;
  grader: Grader;
  advisor: Advisor;
  log: Logger;
  /** For new matches. */
  rules: Rules;
}
