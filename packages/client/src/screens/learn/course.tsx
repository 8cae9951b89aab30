import type { JSX } from 'preact';
import { getCatalog } from '../../session/api.ts';
import { progress } from '../../session/progress.ts';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { Practice } from './practice.tsx';

export function Course(): JSX.Element {
  const { value: catalog, error } = useFetched(getCatalog);
  if (error) return <DeadEnd message={error} />;
  if (!catalog) return <Loading what="Loading the course" />;

  const { lessons } = catalog;
  const isDone = (id: string): boolean => progress.value.lessons.includes(id);
  const next = lessons.find(({ id }) => !isDone(id));
  const done = lessons.filter(({ id }) => isDone(id)).length;
  return (
    <Page title="Learn" crumb="course" class="narrow">
      <div class="row spread">
        <h1>Learn merge conflicts</h1>
        {next && (
          <a class="button primary" href={`/learn/${next.id}`}>
            {done ? 'Continue' : 'Start'}
          </a>
        )}
      </div>
      <p class="muted">
        {done} of {lessons.length} lessons done. There is no clock, and this browser keeps your progress.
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
