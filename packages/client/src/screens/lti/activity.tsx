import type { ActivityState, AssignmentChoice, WaitingGrade } from '@mergerace/shared/protocol/lti';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LOCALE, listOf } from '../../i18n/catalog.ts';
import { t } from '../../i18n/lti.ts';
import { ConfirmDialog } from '../parts/confirm-button.tsx';

/** One activity of a platform: the assignment that it opens, and how its grades stand. */
export function Activity({
  activity,
  assignments,
  timeZone,
  onChoose,
}: {
  activity: ActivityState;
  assignments: AssignmentChoice[];
  timeZone: string;
  onChoose(assignment: string | null): void;
}): JSX.Element {
  const [wanted, setWanted] = useState<string>();
  const title = activity.title || t('untitled');
  const choose = (id: string): void => (activity.taken && id ? setWanted(id) : onChoose(id || null));
  return (
    <article class="activity" aria-label={title}>
      <div class="row spread">
        <h3>{title}</h3>
        <label class="row muted">
          {t('opens')}
          <select
            aria-label={t('opens-label', { activity: title })}
            value={wanted ?? activity.assignment ?? ''}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">{t('whole-course')}</option>
            {assignments.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      </div>
      {activity.graded && activity.assignment ? (
        <Grades activity={activity} timeZone={timeZone} />
      ) : (
        <p class="muted">{t(activity.graded ? 'no-assignment' : 'no-column')}</p>
      )}
      {wanted && (
        <ConfirmDialog
          action={t('change')}
          warning={t('change-warning')}
          onConfirm={() => onChoose(wanted)}
          onClose={() => setWanted(undefined)}
        />
      )}
    </article>
  );
}

function Grades({ activity, timeZone }: { activity: ActivityState; timeZone: string }): JSX.Element {
  const { taken, lastTakenAt, waiting, unknown } = activity;
  const time = (at: number): string =>
    new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone }).format(at);
  const causes = new Map<string, WaitingGrade[]>();
  for (const grade of waiting) {
    const cause = grade.problem ? t(grade.problem, { detail: grade.detail }) : '';
    causes.set(cause, [...(causes.get(cause) ?? []), grade]);
  }
  return (
    <ul class="grade-states">
      {!taken && !waiting.length && <li class="muted">{t('no-grades')}</li>}
      {lastTakenAt !== null && (
        <li>
          <b class="right">{t('taken', { count: taken })}</b>{' '}
          <span class="muted">{t('last-taken', { time: time(lastTakenAt) })}</span>
        </li>
      )}
      {[...causes].map(([cause, grades]) => (
        <li key={cause}>
          <details>
            <summary>
              <b class={cause && 'wrong'}>{t(cause ? 'failed' : 'on-the-way', { count: grades.length })}</b>
            </summary>
            {listOf(grades.map(({ name }) => name))}
          </details>
          {cause && (
            <p class="muted">
              {cause} {t('next-try', { time: time(Math.min(...grades.map(({ dueAt }) => dueAt))) })}
            </p>
          )}
        </li>
      ))}
      {unknown.length > 0 && (
        <li>
          <details>
            <summary>
              <b class="hint">{t('unknown', { count: unknown.length })}</b>
            </summary>
            {listOf(unknown)}
          </details>
          <p class="muted">{t('unknown-note')}</p>
        </li>
      )}
    </ul>
  );
}
