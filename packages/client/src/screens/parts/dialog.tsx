import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`card dialog ${wide ? 'wide' : ''}`} aria-label={title} onClose={onClose}>
      <form method="dialog" class="row spread">
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <button type="submit" class="small">
          Close
        </button>
      </form>
      {children}
    </dialog>
  );
}
