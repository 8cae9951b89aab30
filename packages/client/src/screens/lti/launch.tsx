import '../../styles/lti.css';
import type { LaunchStep, OpenRequest } from '@mergerace/shared/protocol/lti';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/lti.ts';
import { refusalText } from '../../i18n/rules.ts';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { Loading, Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';
import { ChooseAssignment } from './choose-assignment.tsx';
import { ChooseCourse } from './choose-course.tsx';

/** Where a learning platform's launch arrives. The server puts a refusal in the page, and a ticket in the address. */
export function LaunchScreen(): JSX.Element {
  const refusal = document.querySelector<HTMLMetaElement>('meta[name="refusal"]')?.content;
  if (!refusal) return <Steps ticket={location.hash.slice(1)} />;
  return (
    <NotOpened>
      <span role="alert">{refusalText(JSON.parse(decodeURIComponent(refusal)))}</span>
    </NotOpened>
  );
}

function Steps({ ticket }: { ticket: string }): JSX.Element {
  const [current, setCurrent] = useState<Exclude<LaunchStep, { step: 'go' }>>();
  const confirmed = useRef(false);
  const action = useAction();
  const open = async (course?: OpenRequest['course']): Promise<void> => {
    const body = { confirmed: confirmed.current, course };
    const next = await request<LaunchStep>('lti/open', body, { secret: ticket });
    if (next.step === 'go') navigate(next.address, { replace: true });
    else setCurrent(next);
  };
  useEffect(() => action.run(open), []);

  if (current?.step === 'course') return <ChooseCourse title={current.title} onChoose={open} />;
  if (current?.step === 'assignment') return <ChooseAssignment {...current} ticket={ticket} reload={open} />;
  if (action.error)
    return (
      <NotOpened>
        {action.error}
        <button type="button" onClick={() => action.run(open)}>
          {common('try-again')}
        </button>
      </NotOpened>
    );
  if (!current) return <Loading what={t('opening')} />;
  const confirm = (): void => {
    confirmed.current = true;
    action.run(open);
  };
  return (
    <Page title={t('confirm')} class="narrow launch">
      <h1>{t('confirm')}</h1>
      <p class="lead">{rich('confirm-text', { name: current.name, title: current.title })}</p>
      <button type="button" class="primary" disabled={action.busy} onClick={confirm}>
        {t('confirm-button')}
      </button>
    </Page>
  );
}

function NotOpened({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element {
  return (
    <Page title={t('not-opened')} class="narrow launch not-opened">
      <h1>{t('not-opened')}</h1>
      {children}
    </Page>
  );
}
