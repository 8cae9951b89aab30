import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../i18n/common.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { CourseApi, type SectionProps } from './course-api.ts';
import { SECTIONS } from './sections.ts';

/** The screens of a course's teachers and students. */
export function CourseScreen({ path }: { path: string }): JSX.Element {
  const [, , id = '', chosen, ...rest] = path.split('/');
  const api = useMemo(() => new CourseApi(id, location.hash.slice(1)), [id]);
  const { value: course, error } = useFetched(() => api.ask<SectionProps['course']>(''));
  if (error) return <DeadEnd message={error} />;
  if (!course) return <Loading what={t('loading')} />;
  const section = SECTIONS.find((other) => other.id === chosen) ?? SECTIONS[0];
  return (
    <Page title={course.title}>
      <h1>{course.title}</h1>
      {section && (
        <section.Content
          api={api}
          course={course}
          home={`/course/${id}/${section.id}`}
          rest={rest}
          reload={async () => location.reload()}
        />
      )}
    </Page>
  );
}
