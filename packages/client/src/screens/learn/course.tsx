import type { JSX } from 'preact';
import { t } from '../../i18n/learn.ts';
import { getCatalog } from '../../session/api.ts';
import { progress } from '../../session/progress.ts';
import { LanguageField } from '../parts/language-field.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { languageName } from '../parts/words.ts';
import { Practice } from './practice.tsx';

export function Course(): JSX.Element {
  const { value: catalog, error } = useFetched(getCatalog);
  if (error) return <DeadEnd message={error} />;
  if (!catalog) return <Loading what={t('loading-course')} />;

  const { lessons } = catalog;
  const { language } = progress.value;
  const { course } = catalog.languages[language];
  const isDone = (id: string): boolean => progress.value.lessons.includes(id);
  const next = lessons.find(({ id }) => !isDone(id));
  const done = lessons.filter(({ id }) => isDone(id)).length;
  return (
    <Page title={t('title')} crumb={t('crumb')} class="narrow">
      <div class="row spread">
        <h1>{t('heading')}</h1>
        {next && (
          <a class="button primary" href={`/learn/${next.id}`}>
            {t(done ? 'continue' : 'start')}
          </a>
        )}
      </div>
      <div class="row spread">
        <p class="muted grows">{t('progress', { done, count: lessons.length })}</p>
        <LanguageField />
      </div>
      <p role="status">
        {course !== language &&
          t('course-fallback', { wanted: languageName(language), language: languageName(course) })}
      </p>
      <Practice />
      <ol class="lessons">
        {lessons.map(({ id, title, summary }, index) => (
          <li key={id} class={isDone(id) ? 'done' : id === next?.id ? 'next' : ''}>
            <a href={`/learn/${id}`}>
              <span class="commit">{isDone(id) ? '✓' : index + 1}</span>
              <span>
                <b>{title}</b>
                <span class="muted">{summary}</span>
              </span>
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}
