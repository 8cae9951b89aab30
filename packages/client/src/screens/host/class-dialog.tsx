import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CONSOLE } from '../../i18n/host.ts';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { setHosted } from '../../session/hosting.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useAction } from '../parts/use-action.tsx';
import { Homework } from './homework.tsx';
import type { HostProps, HostSession } from './host-session.ts';
import { Invitation, useOrigin } from './invitation.tsx';

const { t } = CONSOLE;

/** Hidden until asked for, in case this screen is being shown. */
export function PrivateLink({ host }: { host: HostSession }): JSX.Element | null {
  const [shown, show] = useState(false);
  const { origin } = useOrigin();
  // The key is that of the whole course.
  if (host.view.value?.course) return null;
  if (shown)
    return <CopyField label={t('private-link')} value={`${origin}/host/${host.code}#${host.hostKey}`} />;
  return (
    <p class="row">
      <button type="button" onClick={() => show(true)}>
        {t('show-private-link')}
      </button>
      <span class="muted grows">{t('keep-private-link')}</span>
    </p>
  );
}

export function ClassDialog({ host, view, onClose }: HostProps & { onClose: () => void }): JSX.Element {
  const { error, run } = useAction();
  const remove = (): void =>
    run(async () => {
      await request(`classes/${host.code}`, undefined, { secret: host.hostKey, method: 'DELETE' });
      setHosted(host.code, null);
      navigate(view.course ? `/course/${view.course.id}` : '/teach');
    });
  return (
    <Dialog title={view.title} onClose={onClose}>
      <Invitation code={host.code} view={view} />
      <p class="row">
        <button type="button" onClick={() => host.send('lock', { locked: !view.locked })}>
          {view.locked ? t('unlock') : t('lock')}
        </button>
        <span class="muted grows">{t('about-lock')}</span>
      </p>
      <PrivateLink host={host} />
      <Homework host={host} view={view} />
      <ConfirmButton action={t('delete')} warning={t('delete-warning')} onConfirm={remove} />
      {error}
    </Dialog>
  );
}
