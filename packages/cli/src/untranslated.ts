import { packIn, readLibrary } from '@mergerace/server/packs/library';
import { readPack } from '@mergerace/server/packs/pack';
import { readCatalogs, SECTIONS } from '@mergerace/server/packs/translation/catalog';
import { allOriginals, lacking, wantedOriginals } from '@mergerace/server/packs/translation/originals';
import { packOriginals, readTranslations } from '@mergerace/server/packs/translation/pack-translations';
import { PATHS } from '@mergerace/server/paths';
import { InputError } from '@mergerace/shared/input-error';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import { printWarnings } from './exercises/terminal.ts';

/** Prints the English that a catalog or a pack's translation lacks, in the form of that file. */
export function untranslated(tag: string, folder: string | undefined, { all }: { all?: boolean }): void {
  let locale: string;
  try {
    locale = new Intl.Locale(tag).toString();
  } catch {
    throw new InputError(`"${tag}" is not a language tag, such as fr, pt-BR or zh-Hans`);
  }
  if (folder) listForPack(locale, folder);
  else listForCatalog(locale, all);
}

function listForPack(locale: string, folder: string): void {
  const originals = packOriginals(readPack(folder));
  const found = readTranslations(folder).find((translation) => translation.locale === locale);
  for (const english of lacking(originals, found?.translations)) {
    const key = JSON.stringify(english);
    // YAML needs a question mark before a key of over 1,024 characters.
    console.log(key.length > 1000 ? `? ${key}\n: ""` : `${key}: ""`);
  }
}

function listForCatalog(locale: string, all = false): void {
  const library = readLibrary();
  const builtIn = { ...packIn(library, BUILT_IN_PACK), lessons: library.lessons };
  const known = allOriginals(builtIn);
  const expected = all ? known : wantedOriginals(builtIn);
  const catalog = readCatalogs(PATHS.messages).get(locale);
  const blanks = SECTIONS.map((section) => [
    section,
    Object.fromEntries(lacking(expected[section], catalog?.[section]).map((english) => [english, ''])),
  ]);
  const head = catalog
    ? {}
    : { format: 1, name: new Intl.DisplayNames(locale, { type: 'language' }).of(locale), glossary: {} };
  console.log(JSON.stringify({ ...head, ...Object.fromEntries(blanks) }, null, 2));
  printWarnings(
    SECTIONS.flatMap((section) =>
      Object.keys(catalog?.[section] ?? {})
        .filter((key) => !known[section].includes(key.replace(/^[\w-]+\|/, '')))
        .map((key) => `${section}: the English no longer says ${JSON.stringify(key)}`),
    ),
  );
}
