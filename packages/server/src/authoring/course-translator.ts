import type { Library } from '../packs/library.ts';
import type { Translator } from '../packs/translation/translator.ts';
import type { Store } from '../store/store.ts';
import { coursePack } from './course-pack.ts';

/** The translator for a reader, with what their course's pack adds if they are in one. Undefined for English. */
export async function translatorFor(
  { library: { locales }, store }: { library: Library; store: Store },
  locale: string | undefined,
  course: string | undefined,
): Promise<Translator | undefined> {
  const common = locales.get(locale)?.translator;
  if (!common || !locale || !course) return common;
  // While the database is away, people may still come back to their seats.
  const pack = await coursePack(store.db, course).catch(() => undefined);
  return pack?.translations ? locales.translatorWith(locale, pack.translations) : common;
}
