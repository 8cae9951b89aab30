import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import type { ComponentChildren, JSX } from 'preact';
import { navigate } from '../../router.ts';
import { createRoom } from '../../session/api.ts';
import { useAction } from './use-action.tsx';

interface Props {
  request: RoomRequest;
  primary?: boolean;
  children: ComponentChildren;
}

/** Makes a room, and goes there. */
export function RoomButton({ request, primary, children }: Props): JSX.Element {
  const { busy, error, run } = useAction();
  const open = (): void => run(async () => navigate(`/r/${(await createRoom(request)).code}`));
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} disabled={busy} onClick={open}>
        {children}
      </button>
      {error}
    </>
  );
}
