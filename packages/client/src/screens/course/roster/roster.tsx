import { type Student, spacedKey } from '@mergerace/shared/course/student';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROSTER } from '../../../i18n/course.ts';
import { CONSOLE } from '../../../i18n/host.ts';
import { navigate } from '../../../router.ts';
import { QrCode, useOrigin } from '../../host/invitation.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { download, fileName } from '../../parts/download.ts';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';
import { Pending } from '../parts.tsx';
import { useLoaded } from '../use-loaded.ts';
import { useFilter } from './filter.tsx';
import { Importing } from './importing.tsx';
import { DetailsForm, StudentDialog } from './student-dialog.tsx';

const { t, rich } = ROSTER;

export function Roster(props: SectionProps): JSX.Element {
  const {
    api,
    course,
    home,
    rest: [page],
  } = props;
  const roster = useLoaded(() => api.ask<Student[]>('/students'), [api]);
  const [opened, open] = useState('');
  const { origin } = useOrigin();
  const { error, run } = useAction();
  const students = roster.value ?? [];
  const { shown, controls, more } = useFilter(students, course);
  const reload = async (): Promise<void> => void (await Promise.all([props.reload(), roster.reload()]));
  const adding = opened === 'new' && (
    <Dialog title={t('add-student')} onClose={() => open('')}>
      <DetailsForm
        course={course}
        action={t('add')}
        onSave={(details) =>
          api
            .ask('/students', details)
            .then(reload)
            .then(() => open(''))
        }
      />
    </Dialog>
  );
  if (!roster.value) return <Pending of={roster} />;
  if (page === 'slips') return <Slips {...props} students={students.filter(({ dropped }) => !dropped)} />;
  if (page === 'import' || !students.length)
    return (
      <>
        <Importing
          {...props}
          onAddOne={() => open('new')}
          onDone={() => reload().then(() => navigate(home, { replace: true }))}
        />
        {adding}
      </>
    );

  const columns = (['idNumber', 'email', 'login'] as const).filter((column) =>
    students.some((student) => student[column]),
  );
  const saveCodes = (): void =>
    run(async () =>
      download(
        `${fileName(course.title)}-codes.csv`,
        await api.file(`/codes.csv?origin=${encodeURIComponent(origin)}`),
      ),
    );
  return (
    <>
      <div class="row">
        {controls}
        <span class="grows" />
        <a class="button" href={`${home}/import`}>
          {t('upload')}
        </a>
        <button type="button" onClick={() => open('new')}>
          {t('add-student')}
        </button>
        <button type="button" onClick={saveCodes}>
          {t('download-codes')}
        </button>
        <a class="button primary" href={`${home}/slips`}>
          {t('slips')}
        </a>
        {error}
      </div>
      <Pending of={roster} />
      <div class="card sheet">
        <table>
          <thead>
            <tr>
              <th scope="col">{t('column', { role: 'name' })}</th>
              {columns.map((role) => (
                <th scope="col">{t('column', { role })}</th>
              ))}
              <th scope="col">{t('groups')}</th>
              <th scope="col">{t('nickname')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((student) => (
              <tr key={student.id} class={student.dropped ? 'muted' : ''}>
                <th scope="row">
                  <button type="button" onClick={() => open(student.id)}>
                    <bdi>{student.name}</bdi>
                  </button>
                  {student.dropped && <span class="tag">{t('dropped')}</span>}
                </th>
                {columns.map((column) => (
                  <td>{student[column]}</td>
                ))}
                <td>
                  <bdi>{student.groups.join(', ')}</bdi>
                </td>
                <td class="muted">
                  <bdi>{student.nickname}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
      {adding ||
        (opened && <StudentDialog {...props} id={opened} reload={reload} onClose={() => open('')} />)}
    </>
  );
}

function Slips({ course, home, students }: SectionProps & { students: Student[] }): JSX.Element {
  const { origin, reachable } = useOrigin();
  const { found, controls } = useFilter(students, course);
  return (
    <>
      <div class="row not-printed">
        {controls}
        <p class="grows muted">{t('about-slips', { count: found.length })}</p>
        <a class="button" href={home}>
          {t('back')}
        </a>
        <button type="button" class="primary" onClick={() => print()}>
          {t('print')}
        </button>
      </div>
      {!reachable && <p class="error not-printed">{CONSOLE.rich('unreachable')}</p>}
      <ul class="slips">
        {found.map(({ id, name, groups, key }) => (
          <li key={id}>
            <QrCode link={`${origin}/student#${key}`} />
            <div>
              <b>
                <bdi>{name}</bdi>
              </b>
              <p>
                <bdi>{[course.title, ...groups].join(' · ')}</bdi>
              </p>
              <p class="key">{spacedKey(key)}</p>
              <p>{rich('slip', { address: `${origin}/student` })}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
