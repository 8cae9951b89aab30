import '../../styles/lti.css';
import type { LmsState } from '@mergerace/shared/protocol/lti';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listOf } from '../../i18n/catalog.ts';
import { t } from '../../i18n/lti.ts';
import type { SectionProps } from '../course/course-api.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { useAction } from '../parts/use-action.tsx';
import { Activity } from './activity.tsx';

const REFRESH_MS = 4000;

/** The section of a course's page that shows its platforms' activities, and the state of the grades sent to each. */
export function LmsSection({ api, course }: SectionProps): JSX.Element {
  const [state, setState] = useState<LmsState>();
  const [failure, setFailure] = useState('');
  const { busy, error, run } = useAction();
  const asked = useRef(0);
  /** Every route answers with the whole state, and only the latest question's answer is shown. */
  const ask = async (path: string, body?: object, method?: string): Promise<void> => {
    const number = ++asked.current;
    const answer = await api.ask<LmsState>(`/lms${path}`, body, method);
    if (number === asked.current) setState(answer);
    setFailure('');
  };
  useEffect(() => {
    const refresh = () => ask('').catch(({ message }: Error) => setFailure(message));
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [api]);

  return (
    <div class="lms">
      {failure && (
        <p class="error" role="alert">
          {failure}
        </p>
      )}
      {state?.contexts.length === 0 && (
        <p class="muted">
          {state.platforms.length
            ? t('not-connected', { platforms: listOf(state.platforms, 'disjunction') })
            : t('no-platforms')}
        </p>
      )}
      {state?.contexts.map(({ id, title, platform, students, activities }) => (
        <section key={id} class="card">
          <header class="row spread">
            <div>
              <h2>{title || t('untitled')}</h2>
              <p class={platform ? 'muted' : 'error'}>
                {platform ? t('context-note', { platform, students }) : t('not-registered')}
              </p>
            </div>
            {course.teacher.isOwner && (
              <ConfirmButton
                class="small"
                action={t('disconnect')}
                warning={t('disconnect-warning', { title: title || t('untitled') })}
                onConfirm={() => run(() => ask(`/contexts/${id}`, undefined, 'DELETE'))}
              />
            )}
          </header>
          {!activities.length && <p class="muted">{t('no-activities')}</p>}
          {activities.map((activity) => (
            <Activity
              key={activity.id}
              activity={activity}
              assignments={state.assignments}
              timeZone={course.timeZone}
              onChoose={(assignment) => run(() => ask(`/activities/${activity.id}`, { assignment }, 'PUT'))}
            />
          ))}
        </section>
      ))}
      {Boolean(state?.contexts.length) && (
        <p class="row">
          <button type="button" disabled={busy} onClick={() => run(() => ask('/resend', {}))}>
            {t('resend')}
          </button>
          <span class="muted">{t('retry-note')}</span>
        </p>
      )}
      {error}
    </div>
  );
}
