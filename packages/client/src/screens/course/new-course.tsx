import { Refusal } from '@mergerace/shared/refusal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo } from '../../i18n/catalog.ts';
import { COURSE } from '../../i18n/course.ts';
import { TEACH } from '../../i18n/host.ts';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { taughtCourses } from '../../session/courses.ts';
import { Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useTyped } from '../parts/use-typed.ts';
import { Field, onFields } from './parts.tsx';

const { t, rich } = COURSE;

export function TimeZoneField({
  zone = Intl.DateTimeFormat().resolvedOptions().timeZone,
}: {
  zone?: string;
}): JSX.Element {
  const [chosen, choose] = useState(zone);
  return (
    <Field label={t('time-zone')}>
      <select
        name="timeZone"
        aria-label={t('time-zone')}
        value={chosen}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {[...new Set([zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort().map((name) => (
          <option value={name} translate={false}>
            {name.replaceAll('_', ' ')}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function openNewCourse({ id, key }: { id: string; key: string }, title = ''): void {
  taughtCourses.set(id, { key, title, isNew: true });
  navigate(`/course/${id}/roster`);
}

export function NewCourse(): JSX.Element {
  const { busy, error, run } = useAction();
  const [needsKey, setNeedsKey] = useState(false);
  const name = useTyped('course title');
  const taught = taughtCourses.entries();
  const create = onFields(({ title, timeZone, secret }) =>
    run(async () => {
      try {
        openNewCourse(await request('courses', { title, timeZone }, { secret }), title);
        name.clear();
      } catch (refusal) {
        if (refusal instanceof Refusal && refusal.reason === 'wrong-class-key') setNeedsKey(true);
        throw refusal;
      }
    }),
  );
  return (
    <Page title={t('teach-a-course')} crumb={TEACH.t('crumb')} class="narrow teaching">
      <h1>{t('teach-a-course')}</h1>
      <p class="lead muted">{t('about-courses')}</p>
      {taught.length > 0 && (
        <nav class="card stack boxed" aria-label={t('your-courses')}>
          <h2>{t('in-this-browser')}</h2>
          <p class="row">
            {taught.map(([id, { title }]) => (
              <a class="button" href={`/course/${id}`}>
                <bdi>{title}</bdi>
              </a>
            ))}
          </p>
        </nav>
      )}
      <form class="card stack boxed" onSubmit={create}>
        <h2>{t('new-course')}</h2>
        <div class="row ends">
          <Field label={t('course-title')} class="grows">
            <input name="title" required maxLength={80} placeholder={t('title-example')} {...name.input} />
          </Field>
          <TimeZoneField />
        </div>
        {needsKey && (
          <Field label={TEACH.t('class-key')}>
            <input name="secret" type="password" required />
          </Field>
        )}
        <p class="row">
          <button type="submit" class="primary" disabled={busy}>
            {t('create-course')}
          </button>
          {error}
        </p>
      </form>
      <p class="muted">{rich('other-ways', { class: linkTo('/teach'), student: linkTo('/student') })}</p>
    </Page>
  );
}
