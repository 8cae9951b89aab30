import { isFramed } from '../router.ts';
import { load, save } from './storage.ts';

/** A class that this browser holds the host's secret for. */
export interface Hosted {
  code: string;
  hostKey: string;
  title: string;
  /** It is opened with a link to its course, and listed there. */
  inCourse?: boolean;
}

/** Also kept here, for a browser that forbids storage. */
let remembered: Hosted[] = [];

export function hostedClasses(): Hosted[] {
  return load<{ classes: Hosted[] }>('localStorage', 'hosted')?.classes ?? remembered;
}

export function setHosted(code: string, hosted: Hosted | null): void {
  remembered = [...(hosted ? [hosted] : []), ...hostedClasses().filter((other) => other.code !== code)];
  save('localStorage', 'hosted', { format: 1, classes: remembered });
}

/**
 * The secret in a private link is taken off the address bar, which may be on a projector. A frame has no address bar
 * and perhaps no storage, so there it stays in the address.
 */
export function hostKeyFor(code: string): string {
  const key =
    location.hash.slice(1) || (hostedClasses().find((hosted) => hosted.code === code)?.hostKey ?? '');
  if (location.hash || isFramed)
    history.replaceState(null, '', location.pathname + (isFramed ? `#${key}` : ''));
  return key;
}
