import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../i18n/learn.ts';
import { getCatalog, getLesson } from '../../session/api.ts';
import { finishLesson } from '../../session/progress.ts';
import { Prose } from '../parts/prose.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { Practice } from './practice.tsx';

export function LessonEnd({ id }: { id: string }): JSX.Element {
  useEffect(() => finishLesson(id), [id]);
  const lesson = useFetched(() => getLesson(id)).value;
  const lessons = useFetched(getCatalog).value?.lessons;
  const next = lessons?.[lessons.findIndex((other) => other.id === id) + 1];
  return (
    <section class="card ending">
      <h1>{t('lesson-done')}</h1>
      <p class="lead">
        <Prose text={lesson?.takeaway ?? ''} />
      </p>
      <div class="row">
        {lessons && (
          <a class="button primary" href={next ? `/learn/${next.id}` : '/'}>
            {next ? t('next', { title: next.title }) : t('go-race')}
          </a>
        )}
        <a class="button" href="/learn">
          {t('all-lessons')}
        </a>
      </div>
    </section>
  );
}

export function PracticeEnd(): JSX.Element {
  return (
    <>
      <div class="row spread">
        <h1>{t('practice-done')}</h1>
        <a class="button primary" href="/learn">
          {t('back')}
        </a>
      </div>
      <Practice />
    </>
  );
}
