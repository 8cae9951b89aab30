import { stateAt } from '@mergerace/shared/course/assignment';
import type { AssignmentView } from '@mergerace/shared/course/views';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../i18n/catalog.ts';
import { COURSE } from '../../../i18n/course.ts';
import { ConfirmButton } from '../../parts/confirm-button.tsx';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';
import { timeIn } from '../parts.tsx';
import { AssignmentPage } from './assignment-form.tsx';
import { Deadlines } from './deadlines.tsx';
import { requestOf } from './draft.ts';

const { t } = COURSE;

type Props = SectionProps & { assignment: AssignmentView };

/** A course's classes and homework. */
export function Work(props: SectionProps): JSX.Element {
  const {
    course,
    home,
    rest: [chosen],
  } = props;
  if (chosen) return <AssignmentPage key={chosen} {...props} chosen={chosen} />;
  return (
    <>
      <p class="row">
        <a class="button primary" href={`${home}/class`}>
          {t('plan-class')}
        </a>
        <a class="button primary" href={`${home}/homework`}>
          {t('set-homework')}
        </a>
      </p>
      {!course.assignments.length && <p class="card boxed muted">{t('no-work')}</p>}
      <ol class="stack">
        {course.assignments.map((assignment) => (
          <Card key={assignment.id} {...props} assignment={assignment} />
        ))}
      </ol>
    </>
  );
}

function Card(props: Props): JSX.Element {
  const { api, home, reload, assignment } = props;
  const { id, kind, title, points, rounds, groups, started, setFor } = assignment;
  const { error, run } = useAction();
  return (
    <li class="card stack boxed assignment" aria-label={title}>
      <div class="row">
        <span class={`kind ${kind}`}>{t('kind', { kind })}</span>
        <h2 class="grows">
          <bdi>{title}</bdi>
        </h2>
        <span class="row started">
          <meter max={Math.max(1, setFor)} value={started} aria-hidden="true" />
          <span class="muted">{t('started', { started, count: setFor })}</span>
        </span>
        <div class="row">
          <a class="button small" href={`${home}/${id}`}>
            {t('edit')}
          </a>
          <ConfirmButton
            class="small"
            action={t('delete')}
            warning={t('delete-warning', { title, started })}
            onConfirm={() => run(() => api.ask(`/assignments/${id}`, undefined, 'DELETE').then(reload))}
          />
        </div>
      </div>
      <p class="muted">
        {[
          t('points', { points }),
          t('rounds', { count: rounds.length }),
          ...(assignment.kind === 'homework'
            ? [
                t('attempt-count', { count: assignment.attempts }),
                t(
                  assignment.ownDeals && rounds.some(({ puzzles }) => !puzzles.length)
                    ? 'has-own-deals'
                    : 'has-one-deal',
                ),
                groups.length ? listOf(groups) : t('everybody'),
              ]
            : []),
        ].join(' · ')}
      </p>
      {assignment.kind === 'class' ? <Sittings {...props} /> : <Dates {...props} homework={assignment} />}
      {error}
    </li>
  );
}

/** A room for each group that sits the class. */
function Sittings({ api, course, reload, assignment }: Props): JSX.Element {
  const { id, groups, rooms } = assignment;
  const { busy, error, run } = useAction();
  const sitting = [...new Set([...(groups.length ? groups : ['']), ...rooms.map(({ group }) => group)])];
  const others = groups.length ? course.groups.filter(({ name }) => !sitting.includes(name)) : [];
  const open = (group: string): void =>
    run(async () =>
      api.openConsole((await api.ask<{ code: string }>(`/assignments/${id}/rooms`, { group })).code),
    );
  const copyTo = (group: string): void =>
    run(() =>
      api
        .ask(`/assignments/${id}`, { ...requestOf(assignment), groups: [...groups, group] }, 'PUT')
        .then(reload),
    );
  return (
    <div class="row">
      {sitting.map((group) => {
        const code = rooms.find((room) => room.group === group)?.code;
        return (
          <button type="button" disabled={busy} onClick={() => open(group)}>
            <bdi>{t(code ? 'console-of' : 'open-for', { group: group || t('everybody') })}</bdi>
            {code && <code class="muted">{code}</code>}
          </button>
        );
      })}
      {others.length > 0 && (
        <select
          key={others.length}
          aria-label={t('copy-to-group')}
          disabled={busy}
          onChange={({ currentTarget }) => copyTo(currentTarget.value)}
        >
          <option value="" disabled selected>
            {t('copy-to-group')}
          </option>
          {others.map(({ name }) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      )}
      {error}
    </div>
  );
}

function Dates(props: Props & { homework: Extract<AssignmentView, { kind: 'homework' }> }): JSX.Element {
  const {
    course: { now, timeZone },
    homework,
  } = props;
  const { opensAt, deadline, extensions, reviews } = homework;
  const [isOpen, open] = useState(false);
  const state = stateAt(now, homework);
  const extended = extensions.filter((extension) => extension.deadline > deadline).length;
  return (
    <div class="row">
      <p class="grows">
        <b class={`state ${state}`}>{t('homework-state', { state })}</b>{' '}
        {t('homework-dates', { state, opens: timeIn(timeZone, opensAt), due: timeIn(timeZone, deadline) })}
        <span class="muted">
          {extended > 0 && ` · ${t('extension-count', { count: extended })}`} ·{' '}
          {t('reviews-when', { reviews })}
        </span>
      </p>
      <button type="button" onClick={() => open(true)}>
        {t(state === 'closed' ? 'reopen-or-extend' : 'extend')}
      </button>
      {isOpen && <Deadlines {...props} onClose={() => open(false)} />}
    </div>
  );
}
