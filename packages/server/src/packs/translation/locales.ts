import { byIdentity } from '@mergerace/shared/by-identity';
import { ENGLISH, type OfferedLocale, PSEUDO, readsAlike } from '@mergerace/shared/locale';
import type { Catalog } from './catalog.ts';
import type { Originals } from './originals.ts';
import type { AddedTranslations } from './pack-translations.ts';
import { pseudoMessages, pseudoTranslations } from './pseudo.ts';
import { type Translations, Translator } from './translator.ts';

export interface Locale {
  /** The page's messages, by their English. They hold no answer. */
  messages: Record<string, unknown>;
  translator: Translator;
}

/** The locales of a server: one for each catalog, with what its packs add. */
export class Locales {
  readonly offered: OfferedLocale[] = [{ tag: ENGLISH, name: 'English' }];
  readonly #byTag = new Map<string, Locale>();
  readonly #originals: () => Originals;
  /** By a course's pack, and then by tag. */
  readonly #ofCourses = byIdentity((_: AddedTranslations) => new Map<string, Translator | undefined>());

  constructor(catalogs: Map<string, Catalog>, fromPacks: AddedTranslations, originals: () => Originals) {
    this.#originals = originals;
    for (const [tag, catalog] of catalogs) {
      const translator = new Translator(
        { ...catalog.content, ...writtenFor(tag, fromPacks) },
        catalog.composed,
      );
      this.offered.push({ tag, name: catalog.name });
      this.#byTag.set(tag, { messages: catalog.interface, translator });
    }
  }

  /** Undefined for English, and for a tag with no catalog. */
  get(tag = ENGLISH): Locale | undefined {
    if (tag === PSEUDO && !this.#byTag.has(tag)) {
      const originals = this.#originals();
      this.#byTag.set(tag, {
        messages: pseudoMessages(originals.interface),
        translator: new Translator(
          pseudoTranslations(originals.content),
          pseudoTranslations(originals.composed),
        ),
      });
    }
    return this.#byTag.get(tag);
  }

  /** A locale's translator, with translations that hold in one course only. */
  translatorWith(tag: string, added: AddedTranslations): Translator | undefined {
    const byTag = this.#ofCourses(added);
    if (!byTag.has(tag)) byTag.set(tag, this.get(tag)?.translator.with(writtenFor(tag, added)));
    return byTag.get(tag);
  }
}

function writtenFor(tag: string, added: AddedTranslations): Translations {
  return Object.fromEntries(
    added
      .filter(({ locale }) => readsAlike(locale, tag))
      .flatMap(({ translations }) => Object.entries(translations).filter(([, text]) => text)),
  );
}
