import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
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
      <h1>✓ Lesson done</h1>
      <p class="lead">
        <Prose text={lesson?.takeaway ?? ''} />
      </p>
      <div class="row">
        {lessons && (
          <a class="button primary" href={next ? `/learn/${next.id}` : '/'}>
            {next ? `Next: ${next.title}` : 'Go and race'}
          </a>
        )}
        <a class="button" href="/learn">
          All lessons
        </a>
      </div>
    </section>
  );
}

export function PracticeEnd(): JSX.Element {
  return (
    <>
      <div class="row spread">
        <h1>Practice done</h1>
        <a class="button primary" href="/learn">
          Back to the course
        </a>
      </div>
      <Practice />
    </>
  );
}
