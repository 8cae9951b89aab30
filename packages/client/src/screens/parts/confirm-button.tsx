import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** For what cannot be undone. */
export function ConfirmButton({
  action,
  warning,
  onConfirm,
}: {
  action: string;
  warning: string;
  onConfirm: () => void;
}): JSX.Element {
  const [asked, setAsked] = useState(false);
  return (
    <p class="row">
      <button type="button" onClick={() => setAsked(!asked)}>
        {asked ? 'Cancel' : action}
      </button>
      {asked && (
        <>
          <button type="button" class="danger" onClick={onConfirm}>
            Yes, {action.toLowerCase()}
          </button>
          <span class="muted" role="alert">
            {warning}
          </span>
        </>
      )}
    </p>
  );
}
