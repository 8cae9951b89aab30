import type { DeepLinkReply, LaunchStep } from '@mergerace/shared/protocol/lti';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/lti.ts';
import { request } from '../../session/api.ts';
import { Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';

/** Deep linking: the teacher's choice goes back to the platform, in a form that the browser posts. */
export function ChooseAssignment({
  title,
  address,
  assignments,
  ticket,
  reload,
}: Extract<LaunchStep, { step: 'assignment' }> & { ticket: string; reload(): Promise<void> }): JSX.Element {
  const [reply, setReply] = useState<DeepLinkReply>();
  const form = useRef<HTMLFormElement>(null);
  const { busy, error, run } = useAction();
  useLayoutEffect(() => form.current?.submit(), [reply]);
  const choice = (assignment: string | null) => ({
    disabled: busy || Boolean(reply),
    onClick: () =>
      run(async () => setReply(await request('lti/deep-link', { assignment }, { secret: ticket }))),
  });
  return (
    <Page title={t('choose')} crumb={title} class="narrow launch">
      <h1>{t('choose')}</h1>
      <p class="muted">{t(assignments.length ? 'choose-text' : 'no-assignments')}</p>
      <div class="assignment-choices">
        {assignments.map(({ id, title, kind, points }) => (
          <button key={id} type="button" {...choice(id)}>
            <bdi>{title}</bdi>
            <span class="muted">{t('assignment-kind', { kind, points })}</span>
          </button>
        ))}
        <button type="button" {...choice(null)}>
          <span class="muted">{t('whole-course')}</span>
        </button>
      </div>
      {error}
      <p class="row">
        <a class="button" href={address} target="_blank" rel="noopener">
          {t('set-assignment')}
        </a>
        <button type="button" disabled={busy} onClick={() => run(reload)}>
          {t('look-again')}
        </button>
      </p>
      {reply && (
        <form ref={form} method="post" action={reply.returnUrl} hidden>
          <input type="hidden" name="JWT" value={reply.token} />
        </form>
      )}
    </Page>
  );
}
