import type { ComponentChild } from 'preact';
import { t } from '../../i18n/learner.ts';
import type { Session } from '../../session/session.ts';

/** In a course, it leads back to the student's page. */
export function ClassCrumb({ session: { place } }: { session: Session }): ComponentChild {
  return place ? <a href={place.back}>{t('back-to-course')}</a> : t('crumb');
}
