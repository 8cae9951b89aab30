/** What everything is written in, and what a missing translation falls back to. */
export const ENGLISH = 'en';

/** A request with this header is answered in that locale. So is the socket of a seat that was asked for with it. */
export const LOCALE_HEADER = 'mergerace-locale';

/** An entry of the reply to `GET /api/locales`. */
export interface OfferedLocale {
  tag: string;
  /** In its own words. */
  name: string;
}

/** The language and script of a tag, so that `zh-CN` meets `zh-Hans` and `zh-TW` does not. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

export function readsAlike(one: string, other: string): boolean {
  const writing = writingOf(one);
  return writing !== undefined && writing === writingOf(other);
}

/** The offered tag that serves the earliest of the wanted ones. */
export function bestLocale(wanted: readonly string[], offered: readonly string[]): string {
  const matches = wanted.flatMap((tag) =>
    offered.includes(tag) ? tag : offered.filter((other) => readsAlike(tag, other)),
  );
  return matches[0] ?? ENGLISH;
}

/** Accented English that is 40% longer, for finding text that is untranslated or has no room. No switch offers it. */
export const PSEUDO = 'en-XA';
