import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/common.ts';
import { Dialog } from './dialog.tsx';

interface Question {
  action: string;
  warning: string;
  /** What the button that confirms says, if not "Yes" and the action. */
  confirm?: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. The focus starts on the way out, so a stray Enter is harmless. */
export function ConfirmDialog({
  action,
  warning,
  confirm,
  onConfirm,
  onClose,
}: Question & { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={action} closeLabel={t('cancel')} onClose={onClose}>
      <p role="alert">{warning}</p>
      <button
        type="button"
        class="danger"
        onClick={() => {
          onClose();
          onConfirm();
        }}
      >
        {confirm ?? t('confirm', { action: action.toLowerCase() })}
      </button>
    </Dialog>
  );
}

export function ConfirmButton({
  class: look,
  disabled,
  ...question
}: Question & { class?: string; disabled?: boolean }): JSX.Element {
  const [asked, setAsked] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-disabled={disabled} onClick={() => setAsked(!disabled)}>
        {question.action}
      </button>
      {asked && <ConfirmDialog {...question} onClose={() => setAsked(false)} />}
    </>
  );
}
