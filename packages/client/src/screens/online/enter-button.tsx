import type { ComponentChildren, JSX } from 'preact';
import { navigate } from '../../router.ts';
import { enter } from '../../session/guest.ts';
import { useAction } from '../parts/use-action.tsx';

export function EnterButton({
  race,
  children,
}: {
  race: 'quick' | 'daily';
  children: ComponentChildren;
}): JSX.Element {
  const { busy, error, run } = useAction();
  return (
    <>
      <button
        type="button"
        class="primary"
        disabled={busy}
        onClick={() => run(() => enter(race).then(navigate))}
      >
        {children}
      </button>
      {error}
    </>
  );
}
