import type { JSX } from 'preact';

/** The key on a button. It stays out of the button's spoken name. */
export function KeyCap({ name }: { name: string }): JSX.Element {
  return (
    <span class="key-cap" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}
