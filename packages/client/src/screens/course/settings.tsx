import type { Teacher } from '@mergerace/shared/course/course';
import { daysLater } from '@mergerace/shared/course/time-zone';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COURSE } from '../../i18n/course.ts';
import { navigate } from '../../router.ts';
import { forgetCourse, taughtCourses } from '../../session/courses.ts';
import { useOrigin } from '../host/invitation.tsx';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { useAction } from '../parts/use-action.tsx';
import type { CourseApi, SectionProps } from './course-api.ts';
import { openNewCourse, TimeZoneField } from './new-course.tsx';
import { Field, onFields, timeIn } from './parts.tsx';

const { t } = COURSE;

function Link({ label, id, secret }: { label: string; id: string; secret: string }): JSX.Element {
  return <CopyField label={label} value={`${useOrigin().origin}/course/${id}#${secret}`} />;
}

/** Stands on every section until the teacher says that they have a copy of a new link. */
export function KeepLink({ api: { id, key } }: { api: CourseApi }): JSX.Element | null {
  const [, redraw] = useState({});
  const taught = taughtCourses.get(id);
  if (!taught?.isNew) return null;
  const keep = (): void => {
    taughtCourses.set(id, { ...taught, isNew: false });
    redraw({});
  };
  return (
    <section class="card stack keep-link not-printed">
      <p>{COURSE.rich('keep-link')}</p>
      <div class="row">
        <div class="grows">
          <Link label={t('private-link')} id={id} secret={key} />
        </div>
        <button type="button" onClick={keep}>
          {t('kept')}
        </button>
      </div>
    </section>
  );
}

export function Settings(props: SectionProps): JSX.Element {
  const { isOwner } = props.course.teacher;
  return (
    <div class="two-columns">
      <div class="stack">
        <Details {...props} />
        <OwnLink {...props} />
        {isOwner && <Deleting {...props} />}
      </div>
      {isOwner ? (
        <div class="stack">
          <CoTeachers {...props} />
          <Copying {...props} />
        </div>
      ) : (
        <p class="muted">{t('owner-only')}</p>
      )}
    </div>
  );
}

function Details({ api, course, reload }: SectionProps): JSX.Element {
  const { busy, error, run } = useAction();
  const [isSaved, setSaved] = useState(false);
  const save = onFields((fields) =>
    run(() =>
      api
        .ask('', fields, 'PUT')
        .then(reload)
        .then(() => setSaved(true)),
    ),
  );
  return (
    <form class="card stack boxed" onSubmit={save} onInput={() => setSaved(false)}>
      <h2>{t('details')}</h2>
      <div class="row ends">
        <Field label={t('course-title')} class="grows">
          <input name="title" required maxLength={80} defaultValue={course.title} />
        </Field>
        <TimeZoneField zone={course.timeZone} />
      </div>
      <p class="muted">{t('zone-note')}</p>
      <p class="row">
        <button type="submit" disabled={busy}>
          {t('save')}
        </button>
        <span class="muted" role="status">
          {isSaved && t('saved')}
        </span>
        {error}
      </p>
    </form>
  );
}

function OwnLink({ api, course, reload }: SectionProps): JSX.Element {
  const [isShown, show] = useState(false);
  const { error, run } = useAction();
  const renew = (): void =>
    run(async () => {
      const { key } = await api.ask<{ key: string }>('/key', {});
      forgetCourse(api.id);
      taughtCourses.set(api.id, { key, title: course.title, isNew: true });
      await reload();
    });
  const forget = (): void => {
    forgetCourse(api.id);
    navigate('/course');
  };
  return (
    <section class="card stack">
      <h2>{t('private-link')}</h2>
      <p class="muted">{t('about-link')}</p>
      {isShown && <Link label={t('private-link')} id={api.id} secret={api.key} />}
      <div class="row">
        {!isShown && (
          <button type="button" onClick={() => show(true)}>
            {t('show-link')}
          </button>
        )}
        {course.teacher.isOwner && (
          <ConfirmButton action={t('replace-link')} warning={t('replace-link-warning')} onConfirm={renew} />
        )}
        <ConfirmButton action={t('forget')} warning={t('forget-warning')} onConfirm={forget} />
        {error}
      </div>
    </section>
  );
}

function CoTeachers({ api, course, reload }: SectionProps): JSX.Element {
  const [added, setAdded] = useState<{ teacher: Teacher; key: string }>();
  const { busy, error, run } = useAction();
  const add = onFields((fields) =>
    run(() => api.ask<typeof added>('/teachers', fields).then(setAdded).then(reload)),
  );
  return (
    <section class="card stack">
      <h2>{t('co-teachers')}</h2>
      <p class="muted">{t('about-co-teachers')}</p>
      <ul class="lines">
        {course.teachers
          .filter(({ isOwner }) => !isOwner)
          .map(({ id, name }) => (
            <li key={id} class="stack">
              <div class="row spread">
                <bdi>{name}</bdi>
                <ConfirmButton
                  class="small"
                  action={t('withdraw')}
                  warning={t('withdraw-warning', { name })}
                  onConfirm={() => run(() => api.ask(`/teachers/${id}`, undefined, 'DELETE').then(reload))}
                />
              </div>
              {added?.teacher.id === id && (
                <>
                  <Link label={t('link-for', { name })} id={api.id} secret={added.key} />
                  <p class="muted">{t('shown-once')}</p>
                </>
              )}
            </li>
          ))}
      </ul>
      <form key={added?.key} class="row" onSubmit={add}>
        <Field label={t('co-teacher-name')} class="grows">
          <input name="name" required maxLength={80} autocomplete="off" />
        </Field>
        <button type="submit" disabled={busy}>
          {t('make-link')}
        </button>
      </form>
      {error}
    </section>
  );
}

function Copying({ api, course }: SectionProps): JSX.Element {
  const [weeks, setWeeks] = useState('26');
  const { busy, error, run } = useAction();
  const days = 7 * Math.min(520, Math.max(0, Math.trunc(Number(weeks)) || 0));
  const first = Math.min(
    ...course.assignments.flatMap((one) => (one.kind === 'homework' ? one.deadline : [])),
  );
  const copy = onFields(({ title }) =>
    run(async () => openNewCourse(await api.ask('/copy', { title, days }), title)),
  );
  return (
    <form class="card stack boxed" onSubmit={copy}>
      <h2>{t('next-term')}</h2>
      <p class="muted">{t('about-copy')}</p>
      <div class="row ends">
        <Field label={t('copy-title')} class="grows">
          <input name="title" required maxLength={80} />
        </Field>
        <Field label={t('weeks-later')}>
          <input
            type="number"
            required
            min={0}
            max={520}
            value={weeks}
            onInput={(event) => setWeeks(event.currentTarget.value)}
          />
        </Field>
      </div>
      {Number.isFinite(first) && (
        <p class="muted">
          {t('first-deadline', { time: timeIn(course.timeZone, daysLater(first, days, course.timeZone)) })}
        </p>
      )}
      <p class="row">
        <button type="submit" disabled={busy}>
          {t('copy-course')}
        </button>
        {error}
      </p>
    </form>
  );
}

function Deleting({ api, course }: SectionProps): JSX.Element {
  const { error, run } = useAction();
  const remove = (): void =>
    run(async () => {
      await api.ask('', undefined, 'DELETE');
      forgetCourse(api.id);
      navigate('/course');
    });
  return (
    <div class="row">
      <ConfirmButton
        class="danger"
        action={t('delete-course')}
        warning={t('delete-course-warning', { students: course.students })}
        onConfirm={remove}
      />
      {error}
    </div>
  );
}
