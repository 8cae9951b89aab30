import { signal } from '@preact/signals';

/** A learning platform may frame these pages, and only at their address under `/lti`. */
const FRAMABLE = /^\/(course\/|host\/|student\b)/;
export const isFramed = window.self !== window.top;

function currentPath(): string {
  const inner = location.pathname.replace(/^\/lti/, '');
  return FRAMABLE.test(inner) ? inner : location.pathname;
}

export const path = signal(currentPath());

/** `replace` keeps the present address out of the history. */
export function navigate(to: string, { replace = false } = {}): void {
  const address = isFramed && FRAMABLE.test(to) ? `/lti${to}` : to;
  if (replace) history.replaceState(null, '', address);
  else history.pushState(null, '', address);
  path.value = currentPath();
  scrollTo(0, 0);
}

addEventListener('popstate', () => {
  path.value = currentPath();
});

// Links within the game change the screen without loading the page again.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/"]');
  if (link && isFramed && !FRAMABLE.test(link.pathname)) link.target = '_blank';
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.pathname + link.hash);
});
