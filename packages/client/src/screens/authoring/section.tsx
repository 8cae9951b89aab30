import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import type { SectionProps } from '../course/course-api.ts';
import { useFetched } from '../parts/use-fetched.ts';

/** The editor's code is downloaded only by those who open it. */
export function PuzzlesSection(props: SectionProps): JSX.Element | null {
  const { value: screens, error } = useFetched(() => import('./screens.tsx'));
  if (error) return <p role="alert">{t('not-loaded')}</p>;
  return screens ? <screens.AuthoringScreen {...props} /> : null;
}
