import { bestLocale, ENGLISH, type OfferedLocale, PSEUDO, readsAlike } from '@mergerace/shared/locale';
import { signal } from '@preact/signals';
import { type Message, setLocale } from '../i18n/catalog.ts';
import { request } from './api.ts';
import { load, save } from './storage.ts';

const FORMAT = 1;
/** In an address, it chooses the locale: for a link that a teacher hands out, or a browser that stores nothing. */
const PARAMETER = 'lang';

export const offeredLocales = signal<OfferedLocale[]>([]);

function stored(): { format: number; tag: string } | undefined {
  return load('localStorage', 'locale');
}

function chosen(): string | undefined {
  const choice = stored();
  return choice?.format === FORMAT ? choice.tag : undefined;
}

/** Resolves once the page can be drawn. Whoever wants English waits for nothing, and any failure gives English. */
export async function loadLocale(): Promise<void> {
  const linked = new URLSearchParams(location.search).get(PARAMETER);
  const wanted = [linked ?? [], chosen() ?? [], navigator.languages].flat();
  const listing = request<OfferedLocale[]>('locales').then(
    (offered) => {
      offeredLocales.value = offered;
    },
    () => {},
  );
  const [first = ENGLISH] = wanted;
  if (!readsAlike(first, ENGLISH)) await listing;
  const tag =
    first === PSEUDO ? PSEUDO : bestLocale(wanted, [ENGLISH, ...offeredLocales.value.map(({ tag }) => tag)]);
  const messages =
    tag === ENGLISH ? {} : await request<Record<string, Message>>(`locales/${tag}`).catch(() => undefined);
  if (!messages) return;
  // A link's choice lasts beyond its page, unless the reader has made one.
  if (linked && tag !== PSEUDO && readsAlike(linked, tag) && !stored()) remember(tag);
  // The browser's own tag names a region, and so knows better how to write a date.
  setLocale(navigator.languages.find((other) => readsAlike(other, tag)) ?? tag, messages);
  document.documentElement.lang = tag;
  // The font comes in slices, and only those that a screen uses are fetched.
  if (/\p{Script=Han}/u.test(JSON.stringify(messages))) await import('../styles/han.css').catch(() => {});
}

/** A choice that a later version stored is left as it is. */
function remember(tag: string): void {
  if ((stored()?.format ?? 0) <= FORMAT) save('localStorage', 'locale', { format: FORMAT, tag });
}

/** Loads the page again, as the server translates what it sends. Seats and drafts outlast that. */
export function chooseLocale(tag: string): void {
  remember(tag);
  const address = new URL(location.href);
  if (chosen() === tag) address.searchParams.delete(PARAMETER);
  else address.searchParams.set(PARAMETER, tag);
  history.replaceState(history.state, '', address);
  location.reload();
}
