import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  accept?: string;
  class?: string;
  /** One file, unless it says otherwise. */
  takes?: 'files' | 'folder';
  disabled?: boolean;
  onFile(file: File, ...more: File[]): void;
}

export function FileButton({ label, accept, class: look, takes, disabled, onFile }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => {
    if (input.current) Object.assign(input.current, { webkitdirectory: takes === 'folder' }).click();
  };
  return (
    <>
      <button type="button" class={look} disabled={disabled} onClick={choose}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes === 'files'}
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file, ...more] = currentTarget.files ?? [];
          if (file) onFile(file, ...more);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
