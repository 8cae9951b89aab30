import { isSetFor } from '@mergerace/shared/course/assignment';
import { isInGroup, type Student } from '@mergerace/shared/course/student';
import { daysLater } from '@mergerace/shared/course/time-zone';
import type { AssignmentView } from '@mergerace/shared/course/views';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COURSE } from '../../../i18n/course.ts';
import { ConfirmButton } from '../../parts/confirm-button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';
import { Field, onFields, Pending, TimeField, timeIn } from '../parts.tsx';
import { matches } from '../roster/filter.tsx';
import { useLoaded } from '../use-loaded.ts';
import { requestOf } from './draft.ts';

const { t } = COURSE;
const MAX_FOUND = 6;

type Props = SectionProps & { homework: Extract<AssignmentView, { kind: 'homework' }>; onClose(): void };

/** Moves a homework's deadline for all, for a group, or for one student. */
export function Deadlines({ api, course, reload, homework, onClose }: Props): JSX.Element {
  const { timeZone, now } = course;
  const { id, deadline, opensAt, extensions } = homework;
  const [time, setTime] = useState(() =>
    daysLater(deadline, Math.max(0, Math.ceil((now - deadline) / 86_400_000)) + 2, timeZone),
  );
  const [search, setSearch] = useState('');
  const { busy, error, run } = useAction();
  const roster = useLoaded(() => api.ask<Student[]>('/students'));
  const students = roster.value?.filter((student) => !student.dropped && isSetFor(homework, student)) ?? [];
  const extended = new Map(extensions.map(({ student, deadline: until }) => [student, until]));
  const isClosed = now >= deadline;

  const moveTo = (moved: () => Promise<number> | number): void =>
    run(async () => {
      await api.ask(`/assignments/${id}`, { ...requestOf(homework), deadline: await moved() }, 'PUT');
      await reload();
      onClose();
    });
  const extend = (some: string[], until: number | null): void =>
    run(async () => {
      await api.ask(`/assignments/${id}/extensions`, { students: some, deadline: until }, 'PUT');
      await reload();
      setSearch('');
    });
  const wanted = search.trim().toLowerCase();
  const groups = course.groups.flatMap(({ name }) => {
    const members = students.filter((student) => isInGroup(student, name));
    if (!members.length || !name.toLowerCase().includes(wanted)) return [];
    // A group's extension takes no time away from one who has been given more.
    const ids = members.map((student) => student.id).filter((member) => (extended.get(member) ?? 0) <= time);
    return { name, about: t('student-count', { count: members.length }), ids };
  });
  const singles = students
    .filter((student) => matches(student, search))
    .map((student) => ({ name: student.name, about: student.idNumber || student.email, ids: [student.id] }));
  const found = wanted ? [...groups, ...singles].slice(0, MAX_FOUND) : [];

  return (
    <Dialog title={homework.title} onClose={onClose}>
      <p class="muted">{t('due-now', { time: timeIn(timeZone, deadline) })}</p>
      <form class="row" onSubmit={onFields(() => moveTo(() => time))}>
        <TimeField
          label={t('new-deadline', { zone: timeZone.replaceAll('_', ' ') })}
          timeZone={timeZone}
          value={time}
          onChange={setTime}
        />
        <button type="submit" disabled={busy || time <= opensAt}>
          {t(isClosed ? 'reopen-for-all' : 'move-for-all')}
        </button>
        {!isClosed && now > opensAt && (
          <ConfirmButton
            action={t('close-now')}
            warning={t('close-now-warning')}
            onConfirm={() => moveTo(async () => (await api.ask<typeof course>('')).now)}
          />
        )}
      </form>
      {isClosed && homework.reviews !== 'never' && <p class="muted">{t('reopen-note')}</p>}
      <Field label={t('extend-for')}>
        <input
          type="search"
          value={search}
          placeholder={t('extend-for-example')}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </Field>
      <Pending of={roster} />
      {error}
      {found.length > 0 && time <= deadline && <p class="error">{t('must-be-later')}</p>}
      {wanted && roster.value && !found.length && <p class="muted">{t('nobody-found')}</p>}
      <ul class="lines">
        {found.map(({ name, about, ids }) => (
          <li class="row">
            <p class="grows">
              <bdi>{name}</bdi> <span class="muted">{about}</span>
            </p>
            <button
              type="button"
              class="small primary"
              disabled={busy || time <= deadline || !ids.length}
              aria-label={t('extend-named', { name })}
              onClick={() => extend(ids, time)}
            >
              {t('give-extension')}
            </button>
          </li>
        ))}
      </ul>
      {extended.size > 0 && (
        <div class="row spread">
          <h3>{t('extension-count', { count: extended.size })}</h3>
          {extended.size > 1 && (
            <ConfirmButton
              class="small"
              action={t('take-back-all')}
              warning={t('take-back-all-warning')}
              onConfirm={() => extend([...extended.keys()], null)}
            />
          )}
        </div>
      )}
      <ul class="lines">
        {roster.value?.map(({ id: student, name }) => {
          const until = extended.get(student);
          return (
            until && (
              <li key={student} class="row">
                <p class="grows">
                  <bdi>{name}</bdi> <span class="muted">{t('until', { time: timeIn(timeZone, until) })}</span>
                </p>
                <button type="button" class="small" disabled={busy} onClick={() => extend([student], null)}>
                  {t('take-back')}
                </button>
              </li>
            )
          );
        })}
      </ul>
    </Dialog>
  );
}
