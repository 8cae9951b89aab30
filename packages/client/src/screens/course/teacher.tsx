import type { CourseView } from '@mergerace/shared/course/views';
import { Refusal } from '@mergerace/shared/refusal';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { COURSE } from '../../i18n/course.ts';
import { path } from '../../router.ts';
import { canStore, setLinkKey, taughtCourses } from '../../session/courses.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { CourseApi } from './course-api.ts';
import { NewCourse } from './new-course.tsx';
import { Pending } from './parts.tsx';
import { SECTIONS } from './sections.ts';
import { KeepLink } from './settings.tsx';
import { useLoaded } from './use-loaded.ts';

const { t } = COURSE;

export function TeacherScreen({ rest: [id, ...rest] }: { rest: string[] }): JSX.Element {
  return id ? <CoursePage id={id} rest={rest} /> : <NewCourse />;
}

function CoursePage({ id, rest: [chosen, ...rest] }: { id: string; rest: string[] }): JSX.Element {
  const [linked] = useState(() => location.hash.slice(1));
  const [api, setApi] = useState(() => new CourseApi(id, linked || (taughtCourses.get(id)?.key ?? '')));
  const loaded = useLoaded(async () => {
    const view = await api.ask<CourseView>('');
    taughtCourses.set(id, { ...taughtCourses.get(id), key: api.key, title: view.title });
    return view;
  }, [chosen, api]);
  const { value: course, error } = loaded;
  // The key leaves the address, which may be on a projector, unless a reload would then lose it.
  useLayoutEffect(() => {
    if (course) setLinkKey(canStore() ? '' : api.key);
  }, [path.value, api, Boolean(course)]);

  if (error && (!course || (error instanceof Refusal && error.code === 'wrong-secret')))
    return <DeadEnd message={error.message} />;
  if (!course) return <Loading what={common('loading')} />;
  const section = SECTIONS.find((other) => other.id === chosen) ?? (SECTIONS[0] as (typeof SECTIONS)[number]);
  const reload = async (): Promise<void> => {
    const key = taughtCourses.get(id)?.key;
    if (key && key !== api.key) setApi(new CourseApi(id, key));
    else await loaded.reload();
  };
  return (
    <Page title={course.title} crumb={<a href="/course">{t('your-courses')}</a>} class="teaching">
      <div class="row spread not-printed">
        <h1>
          <bdi>{course.title}</bdi>
        </h1>
        <p class="muted">{t('summary', { students: course.students, groups: course.groups.length })}</p>
      </div>
      <nav class="course-tabs not-printed" aria-label={t('sections')}>
        {SECTIONS.map((other) => (
          <a href={`/course/${id}/${other.id}`} aria-current={other === section ? 'page' : undefined}>
            {other.title()}
          </a>
        ))}
      </nav>
      <Pending of={loaded} />
      <KeepLink api={api} />
      <section.Content
        key={section.id}
        api={api}
        course={course}
        home={`/course/${id}/${section.id}`}
        rest={rest}
        reload={reload}
      />
    </Page>
  );
}
