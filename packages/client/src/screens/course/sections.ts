import type { JSX } from 'preact';
import { t as authoring } from '../../i18n/authoring.ts';
import { COURSE } from '../../i18n/course.ts';
import { t as lti } from '../../i18n/lti.ts';
import { PuzzlesSection } from '../authoring/section.tsx';
import { LmsSection } from '../lti/section.tsx';
import type { SectionProps } from './course-api.ts';
import { Gradebook } from './gradebook.tsx';
import { Roster } from './roster/roster.tsx';
import { Settings } from './settings.tsx';
import { Work } from './work/work.tsx';

export interface Section {
  /** Its part of the address. */
  id: string;
  title(): string;
  Content(props: SectionProps): JSX.Element | null;
}

/** The tabs of a course's page, in order. */
export const SECTIONS: Section[] = [
  { id: 'work', title: () => COURSE.t('work'), Content: Work },
  { id: 'roster', title: () => COURSE.t('roster'), Content: Roster },
  { id: 'gradebook', title: () => COURSE.t('gradebook'), Content: Gradebook },
  { id: 'puzzles', title: () => authoring('puzzles'), Content: PuzzlesSection },
  { id: 'lms', title: () => lti('section'), Content: LmsSection },
  { id: 'settings', title: () => COURSE.t('settings'), Content: Settings },
];
