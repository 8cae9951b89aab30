import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/common.ts';

interface Props {
  title: string;
  onClose: () => void;
  closeLabel?: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, closeLabel = t('close'), wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`card dialog ${wide ? 'wide' : ''}`} aria-label={title} onClose={onClose}>
      <form method="dialog" class="row spread">
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <button type="submit" class="small">
          {closeLabel}
        </button>
      </form>
      {children}
    </dialog>
  );
}
