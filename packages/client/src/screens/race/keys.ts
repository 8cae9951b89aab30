import { useLayoutEffect, useRef } from 'preact/hooks';

/** Taken from the browser throughout a race, so that a press at the wrong moment never reloads the page. */
const WITH_CTRL = new Set(['A', 'L', 'R', 'B', 'Shift+B']);

type Press = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'shiftKey' | 'altKey' | 'metaKey' | 'isComposing'
>;

/** The name of a press, as buttons show it, or null if it is not the game's. */
export function keyName({
  key,
  code,
  ctrlKey,
  shiftKey,
  altKey,
  metaKey,
  isComposing,
}: Press): string | null {
  // AltGr arrives as Ctrl with Alt.
  if (altKey || metaKey || isComposing) return null;
  // Only a layout without Latin letters goes by the position of the key.
  const typed = /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) ? code.replace(/^Key/, '') : key;
  const letter = typed.length === 1 ? typed.toUpperCase() : typed;
  const name = shiftKey && letter === 'B' ? 'Shift+B' : letter;
  return ctrlKey && !WITH_CTRL.has(name) ? null : name;
}

/** Calls `handle` for each game key, which says whether it had a use for it. Keys are off while typing. */
export function useKeys(handle: (name: string, repeat: boolean) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const name = keyName(event);
      const target = event.target as Element;
      if (!name || target.closest('input, select, .editor')) return;
      if (name === 'Enter' && target.closest('button, a, summary')) return;
      const used = !document.querySelector('dialog[open]') && latest.current(name, event.repeat);
      if (used || event.ctrlKey) event.preventDefault();
    };
    // A button that kept the focus after a click would take the next Enter, which is meant for the game.
    const keepFocus = (event: MouseEvent): void => {
      if ((event.target as Element).closest('button')) event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener('keydown', listen, { signal: listening.signal });
    addEventListener('mousedown', keepFocus, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
