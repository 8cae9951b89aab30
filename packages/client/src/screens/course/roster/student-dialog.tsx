import { scoreOf } from '@mergerace/shared/course/grade';
import { detailsOf, IDENTIFIERS, type Student, spacedKey } from '@mergerace/shared/course/student';
import type { CourseView, StudentRecord } from '@mergerace/shared/course/views';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COURSE, ROSTER } from '../../../i18n/course.ts';
import { useOrigin } from '../../host/invitation.tsx';
import { ConfirmButton } from '../../parts/confirm-button.tsx';
import { CopyField } from '../../parts/copy-field.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { download, fileName } from '../../parts/download.ts';
import { toggled } from '../../parts/toggled.ts';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';
import { Field, onFields, Pending, timeIn } from '../parts.tsx';
import { useLoaded } from '../use-loaded.ts';

const { t } = ROSTER;

/** One student: their work, their code, their details, and their data. */
export function StudentDialog({
  api,
  course,
  reload,
  id,
  onClose,
}: SectionProps & { id: string; onClose(): void }): JSX.Element {
  const address = `/students/${id}`;
  const record = useLoaded(() => api.ask<StudentRecord>(address));
  const { origin } = useOrigin();
  const [isEditing, edit] = useState(false);
  const { error, run } = useAction();
  if (!record.value)
    return (
      <Dialog title={t('student')} onClose={onClose}>
        <Pending of={record} />
      </Dialog>
    );

  const { student, work } = record.value;
  const { name, key, dropped } = student;
  const change = async (path: string, body: object, method?: string): Promise<void> => {
    await api.ask(address + path, body, method);
    await Promise.all([record.reload(), reload()]);
    edit(false);
  };
  const save = (): void =>
    run(async () => download(`${fileName(name)}.json`, await api.file(`${address}/export.json`)));
  const erase = (): void => run(() => api.ask(address, undefined, 'DELETE').then(reload).then(onClose));
  return (
    <Dialog title={name} onClose={onClose}>
      {isEditing ? (
        <DetailsForm
          course={course}
          student={student}
          action={COURSE.t('save')}
          onSave={(details) => change('', { ...details, dropped }, 'PUT')}
        />
      ) : (
        <div class="row">
          <p class="grows muted">
            <bdi>
              {[student.idNumber, student.email, student.login, ...student.groups]
                .filter(Boolean)
                .join(' · ')}
            </bdi>
          </p>
          <button type="button" class="small" onClick={() => edit(true)}>
            {t('edit-details')}
          </button>
        </div>
      )}
      <ul class="lines">
        {work.map(({ assignment, extension, attempts, counted }) => {
          const {
            title = '',
            points = 0,
            kind = 'class',
          } = course.assignments.find((other) => other.id === assignment) ?? {};
          return (
            <li>
              <p>
                <b>
                  <bdi>{title}</bdi>
                </b>{' '}
                {!attempts.length && <span class="muted">{t('not-started')}</span>}{' '}
                {extension && (
                  <span class="hint">{t('extended', { time: timeIn(course.timeZone, extension) })}</span>
                )}
              </p>
              {attempts.map((attempt) => (
                <div class="row attempt">
                  <p class="grows muted">
                    {t('attempt', {
                      kind,
                      number: attempt.number,
                      right: attempt.right,
                      possible: attempt.possible,
                      done: attempt.done,
                      dealt: attempt.dealt,
                    })}
                    {attempt.lastMoveAt && ` · ${timeIn(course.timeZone, attempt.lastMoveAt)}`}{' '}
                    {attempt.unrecognised && (
                      <span class="hint">{t('unrecognised', { count: attempt.unrecognised })}</span>
                    )}
                  </p>
                  <span class={attempt.number === counted ? '' : 'muted'}>
                    {t('score', {
                      score: scoreOf(attempt, points),
                      points,
                      counts: attempts.length > 1 && attempt.number === counted,
                    })}
                  </span>
                  <button type="button" class="small" onClick={() => api.openConsole(attempt.room)}>
                    {t('answers')}
                  </button>
                </div>
              ))}
            </li>
          );
        })}
      </ul>
      {dropped ? (
        <p class="muted">{t('about-dropped')}</p>
      ) : (
        <details>
          <summary>{t('code-and-link')}</summary>
          <div class="stack">
            <div class="row spread">
              <span class="room-code key">{spacedKey(key)}</span>
              <ConfirmButton
                class="small"
                action={t('replace-code')}
                warning={t('replace-code-warning')}
                onConfirm={() => run(() => change('/key', {}))}
              />
            </div>
            <CopyField label={t('personal-link')} value={`${origin}/student#${key}`} />
          </div>
        </details>
      )}
      <div class="row">
        <button type="button" onClick={save}>
          {t('export-data')}
        </button>
        <button
          type="button"
          onClick={() => run(() => change('', { ...detailsOf(student), dropped: !dropped }, 'PUT'))}
        >
          {t(dropped ? 'bring-back' : 'drop')}
        </button>
        <ConfirmButton
          class="danger"
          action={t('erase')}
          warning={t('erase-warning', { name })}
          onConfirm={erase}
        />
      </div>
      {error}
    </Dialog>
  );
}

interface FormProps {
  course: CourseView;
  student?: Student;
  action: string;
  onSave(details: object): Promise<unknown>;
}

export function DetailsForm({ course, student, action, onSave }: FormProps): JSX.Element {
  const [groups, setGroups] = useState(student?.groups ?? []);
  const { busy, error, run } = useAction();
  const save = onFields(({ newGroup = '', ...fields }) => {
    const trimmed = Object.entries(fields).map(([name, value]) => [name, value.trim()]);
    run(() =>
      onSave({
        ...Object.fromEntries(trimmed),
        groups: [...new Set([...groups, newGroup.trim()])].filter(Boolean),
      }),
    );
  });
  const names = [...new Set([...course.groups.map(({ name }) => name), ...(student?.groups ?? [])])];
  return (
    <form class="stack" onSubmit={save}>
      <div class="details">
        {(['name', ...IDENTIFIERS] as const).map((role) => (
          <Field label={t('column', { role })}>
            <input
              name={role}
              required={role === 'name'}
              maxLength={200}
              autocomplete="off"
              defaultValue={student?.[role]}
            />
          </Field>
        ))}
        <Field label={t('new-group')}>
          <input name="newGroup" maxLength={120} autocomplete="off" />
        </Field>
      </div>
      {names.length > 0 && (
        <fieldset class="choices">
          <legend>{t('groups')}</legend>
          {names.map((name) => (
            <label>
              <input
                type="checkbox"
                checked={groups.includes(name)}
                onChange={() => setGroups(toggled(groups, name))}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
      )}
      <p class="row">
        <button type="submit" class="primary" disabled={busy}>
          {action}
        </button>
        {error}
      </p>
    </form>
  );
}
