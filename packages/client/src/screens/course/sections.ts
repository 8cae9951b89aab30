import type { JSX } from 'preact';
import { t as authoring } from '../../i18n/authoring.ts';
import { t as lti } from '../../i18n/lti.ts';
import { PuzzlesSection } from '../authoring/section.tsx';
import { LmsSection } from '../lti/section.tsx';
import type { SectionProps } from './course-api.ts';

export interface Section {
  /** Its part of the address. */
  id: string;
  title(): string;
  Content(props: SectionProps): JSX.Element | null;
}

/** The tabs of a course's page, in order. */
export const SECTIONS: Section[] = [
  { id: 'puzzles', title: () => authoring('puzzles'), Content: PuzzlesSection },
  { id: 'lms', title: () => lti('section'), Content: LmsSection },
];
