import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../router.ts';
import { createRoom } from '../../session/api.ts';

interface Props {
  request: RoomRequest;
  primary?: boolean;
  children: ComponentChildren;
}

/** Makes a room, and goes there. */
export function RoomButton({ request, primary, children }: Props): JSX.Element {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const open = (): void => {
    setState({ busy: true });
    createRoom(request).then(
      ({ code }) => navigate(`/r/${code}`),
      (error: Error) => setState({ error: error.message }),
    );
  };
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} disabled={state.busy} onClick={open}>
        {children}
      </button>
      {state.error && (
        <span class="error" role="alert">
          {state.error}
        </span>
      )}
    </>
  );
}
