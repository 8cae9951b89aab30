import { LIMITS } from '@mergerace/shared/limits';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import type { HostProps } from './console.tsx';
import type { LearnerRow } from './learner-grid.tsx';

export function LearnerDialog({
  host,
  view,
  learner,
  onClose,
}: HostProps & { learner: LearnerRow; onClose: () => void }): JSX.Element {
  const { id, nickname, extraMs } = learner;
  const isTimed = view.rounds.some(({ state, endsAt }) => state === 'running' && endsAt);
  const seatCode = host.seatCode.value?.learner === id && host.seatCode.value.code;
  const rename = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    host.send('rename', { learner: id, nickname: String(new FormData(event.currentTarget).get('nickname')) });
  };
  const close = (): void => {
    host.seatCode.value = null;
    onClose();
  };
  return (
    <Dialog title={nickname} onClose={close}>
      <form class="row ends" onSubmit={rename}>
        <label class="field grows">
          Nickname
          <input
            name="nickname"
            required
            maxLength={LIMITS.nickname}
            autocomplete="off"
            defaultValue={nickname}
          />
        </label>
        <button type="submit">Rename</button>
      </form>
      <p class="row">
        <button
          type="button"
          disabled={!isTimed}
          onClick={() => host.send('extend', { learner: id, seconds: 60 })}
        >
          Give 1 more minute
        </button>
        <span class="muted" role="status">
          {!isTimed
            ? 'For a timed round, while it runs.'
            : extraMs > 0 && `${Math.round(extraMs / 60_000)} min more in this round.`}
        </span>
      </p>
      <p class="row">
        <button type="button" onClick={() => host.send('hand-back', { learner: id })}>
          Hand the seat to a new device
        </button>
        <span class="room-code" role="status">
          {seatCode && `${seatCode.slice(0, 4)}-${seatCode.slice(4)}`}
        </span>
      </p>
      {seatCode && (
        <p class="muted">
          They open the class, choose “I had a seat on another device”, and type this. It works once.
        </p>
      )}
      <ConfirmButton
        action="Remove from the class"
        warning="Their results leave the report. Lock the class to keep them out."
        onConfirm={() => host.send('remove', { learner: id })}
      />
    </Dialog>
  );
}
