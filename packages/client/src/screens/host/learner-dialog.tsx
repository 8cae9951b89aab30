import { LIMITS } from '@mergerace/shared/limits';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect } from 'preact/hooks';
import { CONSOLE } from '../../i18n/host.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useTyped } from '../parts/use-typed.ts';
import type { HostProps, LearnerRow } from './host-session.ts';

const { t } = CONSOLE;

export function LearnerDialog({
  host,
  view,
  learner,
  onClose,
}: HostProps & { learner: LearnerRow; onClose: () => void }): JSX.Element {
  const { id, nickname, extraMs } = learner;
  const isTimed = view.rounds.some(({ state, endsAt, duel }) => state === 'running' && endsAt && !duel);
  const seatCode = host.seatCode.value?.learner === id && host.seatCode.value.code;
  const { input, clear } = useTyped(`rename ${host.code} ${id}`, nickname);
  // The text stays until the learner has that name, so that a refused one can be corrected.
  useEffect(() => {
    if (input.value.trim() === nickname) clear();
  }, [nickname]);
  const rename = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    host.send('rename', { learner: id, nickname: input.value });
  };
  const close = (): void => {
    host.seatCode.value = null;
    onClose();
  };
  return (
    <Dialog title={nickname} onClose={close}>
      <form class="row ends" onSubmit={rename}>
        <label class="field grows">
          {t('nickname')}
          <input {...input} required maxLength={LIMITS.nickname} autocomplete="off" />
        </label>
        <button type="submit">{t('rename')}</button>
      </form>
      <p class="row">
        <button
          type="button"
          disabled={!isTimed}
          onClick={() => host.send('extend', { learner: id, seconds: 60 })}
        >
          {t('give-minute')}
        </button>
        <span class="muted" role="status">
          {!isTimed
            ? t('only-timed')
            : extraMs > 0 && t('given-minutes', { minutes: Math.round(extraMs / 60_000) })}
        </span>
      </p>
      <div hidden={Boolean(view.course)}>
        <ConfirmButton
          action={t('hand-seat')}
          warning={t('hand-seat-warning')}
          onConfirm={() => host.send('hand-back', { learner: id })}
        />
      </div>
      {seatCode && (
        <p class="row" role="status">
          <span class="room-code">{`${seatCode.slice(0, 4)}-${seatCode.slice(4)}`}</span>
          <span class="muted grows">{t('seat-code-use')}</span>
        </p>
      )}
      <div>
        <ConfirmButton
          action={t('remove')}
          warning={t(view.course ? 'remove-student-warning' : 'remove-warning')}
          onConfirm={() => host.send('remove', { learner: id })}
        />
      </div>
    </Dialog>
  );
}
