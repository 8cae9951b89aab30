import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface PendingAction {
  busy: boolean;
  /** Why the last run failed, ready to be shown. */
  error: JSX.Element | null;
  run(work: () => Promise<unknown>): void;
}

/** Something that a button asks of the server. */
export function useAction(): PendingAction {
  const [{ busy = false, message }, setState] = useState<{ busy?: boolean; message?: string }>({});
  return {
    busy,
    error: message ? (
      <span class="error" role="alert">
        {message}
      </span>
    ) : null,
    run(work) {
      setState({ busy: true });
      work().then(
        () => setState({}),
        (error: Error) => setState({ message: error.message }),
      );
    },
  };
}
