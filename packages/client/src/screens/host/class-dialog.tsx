import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { setHosted } from '../../session/hosting.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useAction } from '../parts/use-action.tsx';
import { count, dateAndTime } from '../parts/words.ts';
import type { HostProps, HostSession } from './console.tsx';
import { Invitation, useOrigin } from './invitation.tsx';

const WEEK_MS = 7 * 24 * 3_600_000;

/** Hidden until asked for, in case this screen is being shown. */
export function PrivateLink({ host }: { host: HostSession }): JSX.Element {
  const [shown, show] = useState(false);
  const { origin } = useOrigin();
  if (shown)
    return <CopyField label="Your private link" value={`${origin}/host/${host.code}#${host.hostKey}`} />;
  return (
    <p class="row">
      <button type="button" onClick={() => show(true)}>
        Show my private link
      </button>
      <span class="muted grows">
        Keep a copy: it opens this console on any device, and the server cannot give it again.
      </span>
    </p>
  );
}

export function ClassDialog({ host, view, onClose }: HostProps & { onClose: () => void }): JSX.Element {
  const { error, run } = useAction();
  const remove = (): void =>
    run(async () => {
      await request(`classes/${host.code}`, undefined, { secret: host.hostKey, method: 'DELETE' });
      setHosted(host.code, null);
      navigate('/teach');
    });
  return (
    <Dialog title={view.title} onClose={onClose}>
      <Invitation code={host.code} locked={view.locked} />
      <p class="row">
        <button type="button" onClick={() => host.send('lock', { locked: !view.locked })}>
          {view.locked ? 'Unlock the class' : 'Lock the class'}
        </button>
        <span class="muted grows">Locked, it lets back in only those who have a seat.</span>
      </p>
      <PrivateLink host={host} />
      <Homework host={host} view={view} />
      <ConfirmButton
        action="Delete the class"
        warning="Every name, answer and result goes for good."
        onConfirm={remove}
      />
      {error}
    </Dialog>
  );
}

/** As a `datetime-local` field holds it. */
function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Homework({ host, view: { rounds, deadline } }: HostProps): JSX.Element {
  const [message, setMessage] = useState('');
  const left = rounds.filter(({ state }) => state === 'waiting').length;
  const isLive = !deadline && rounds.some(({ state }) => state === 'running');
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const due = new Date(String(new FormData(event.currentTarget).get('deadline'))).getTime();
    setMessage(due > host.now() ? '' : 'The deadline must be in the future.');
    if (due > host.now()) host.send('homework', { deadline: due });
  };
  const about = deadline
    ? `Open until ${dateAndTime(deadline)}. Keep the server running until then.`
    : isLive
      ? 'End the running round first.'
      : `Opens the ${count(left, 'remaining round')}, untimed, for learners to take at their own pace.`;
  return (
    <form class="row ends" onSubmit={submit}>
      <label class="field">
        Homework deadline
        <input
          name="deadline"
          type="datetime-local"
          required
          defaultValue={localTime(deadline ?? Date.now() + WEEK_MS)}
        />
      </label>
      <button type="submit" disabled={!deadline && (isLive || !left)}>
        {deadline ? 'Move the deadline' : 'Leave open as homework'}
      </button>
      {deadline && (
        <button type="button" onClick={() => host.send('end', {})}>
          Close it now
        </button>
      )}
      <span class={message ? 'error' : 'muted'} role="status">
        {message || about}
      </span>
    </form>
  );
}
