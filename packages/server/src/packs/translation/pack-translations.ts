import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { readsAlike } from '@mergerace/shared/locale';
import { ContentError, MANIFEST } from '@mergerace/shared/puzzle/puzzle-file';
import { z } from 'zod';
import { readDuels } from '../duels.ts';
import { type Folder, onDisk } from '../folder.ts';
import { type Pack, readManifest } from '../pack.ts';
import { YamlFile, yamlFilesIn } from '../yaml-file.ts';
import { localeOfFile } from './catalog.ts';
import { textsIn } from './texts.ts';
import type { Translations } from './translator.ts';

const FOLDER = 'translations';

/** A sentence with nothing after its colon has not been translated yet. */
const TranslationFile = z.record(
  z.string(),
  z
    .string()
    .trim()
    .nullable()
    .transform((text) => text ?? ''),
);

export interface PackTranslation {
  locale: string;
  translations: Translations;
  file: YamlFile;
}

/** What packs add to the catalogs. */
export type AddedTranslations = readonly Omit<PackTranslation, 'file'>[];

/** A pack of format 1 has none: a folder of that name meant nothing in it. */
export function readTranslations(where: Folder | string): PackTranslation[] {
  const pack = typeof where === 'string' ? onDisk(where) : where;
  const folder = pack.within(FOLDER);
  if (!folder || readManifest(pack).format < 2) return [];
  const found = yamlFilesIn(folder).map((path) => {
    const file = new YamlFile(path, folder);
    return { locale: localeOfFile(path), file, translations: file.read(TranslationFile, (value) => value) };
  });
  const twin = found.find((one, index) => found.findIndex(({ locale }) => locale === one.locale) < index);
  if (twin) throw new InputError(`${twin.file.path}:1: another file is also for ${twin.locale}`);
  return found;
}

/** What a translation of the pack can hold. */
export function packOriginals({ name, folder, entries }: Pack): string[] {
  const duels = readDuels(folder).map(({ duel }) => duel);
  return [...new Set([name, ...textsIn([entries.map(({ puzzle }) => puzzle), duels])])];
}

/** Names each translation that nobody would be shown. `locales` are those that have a catalog. */
export function translationWarnings(pack: Pack, locales: string[]): string[] {
  const folder = join(pack.folder, FOLDER);
  if (!existsSync(folder)) return [];
  if (readManifest(onDisk(pack.folder)).format < 2)
    return [`${folder} is not read: translations need "format: 2" in ${MANIFEST}`];
  const originals = new Set(packOriginals(pack));
  return readTranslations(pack.folder).flatMap(({ locale, translations, file }) => [
    ...file.warnings,
    ...(locales.some((other) => readsAlike(locale, other))
      ? []
      : [`${file.path}:1: nobody is shown this, because there is no catalog for ${locale}`]),
    ...Object.keys(translations)
      .filter((sentence) => !originals.has(sentence))
      .map((sentence) => file.locate(new ContentError([sentence], 'no puzzle of the pack says this'))),
  ]);
}
