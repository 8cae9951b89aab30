import { hostedClasses, setHosted } from './hosting.ts';
import { load, Recent, save } from './storage.ts';

/** By id: the courses that this browser holds a teacher's link to. `isNew` until they say that they have kept it. */
export const taughtCourses = new Recent<{ key: string; title: string; isNew?: boolean }>('courses', 100);

/** Also forgets the consoles that were opened with its link. */
export function forgetCourse(id: string): void {
  const key = taughtCourses.get(id)?.key;
  for (const { code, hostKey } of hostedClasses()) if (hostKey === key) setHosted(code, null);
  taughtCourses.set(id, undefined);
}

/** A frame's storage may be gone after the next launch, so there a key stays in the address in any case. */
export function canStore(): boolean {
  if (window.self !== window.top) return false;
  save('sessionStorage', 'probe', true);
  const isKept = load('sessionStorage', 'probe') === true;
  save('sessionStorage', 'probe', null);
  return isKept;
}

/** Puts a key after the # of the present address, or with none takes it off. */
export function setLinkKey(key: string): void {
  if (location.hash.slice(1) !== key)
    history.replaceState(history.state, '', `${location.pathname}${location.search}${key && `#${key}`}`);
}

let inMemory = '';

/** A personal code lasts as long as its tab, since a classroom's computer may be shared. */
export const studentKey = (): string =>
  inMemory || (load<{ key: string }>('sessionStorage', 'student')?.key ?? '');

export function setStudentKey(key: string): void {
  inMemory = key;
  save('sessionStorage', 'student', key ? { format: 1, key } : null);
}
