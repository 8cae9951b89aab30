import { basename, resolve } from 'node:path';
import type { Duel } from '@mergerace/shared/duel/duel';
import { InputError } from '@mergerace/shared/input-error';
import { type Lesson, LessonFile } from '@mergerace/shared/lesson/lesson';
import { BUILT_IN_PACK, dealtLanguage } from '@mergerace/shared/match/settings';
import type { PackSummary } from '@mergerace/shared/protocol/catalog';
import { inLanguage, type PuzzleSource } from '@mergerace/shared/puzzle/deal';
import {
  counterpartsOf,
  DEAL_LANGUAGES,
  DEFAULT_LANGUAGE,
  type DealLanguage,
  type LanguageChoice,
  languageOfPuzzle,
} from '@mergerace/shared/puzzle/deal-language';
import { TIERS } from '@mergerace/shared/puzzle/tiers';
import { Refusal } from '@mergerace/shared/refusal';
import { PATHS } from '../paths.ts';
import { duelsOnDemand, readDuels } from './duels.ts';
import { type Pack, playable, readPack } from './pack.ts';
import { readSnippets } from './snippets.ts';
import { readCatalogs } from './translation/catalog.ts';
import { Locales } from './translation/locales.ts';
import { allOriginals } from './translation/originals.ts';
import { type AddedTranslations, readTranslations } from './translation/pack-translations.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export interface OfferedPack extends PackSummary, PuzzleSource {
  /** Only a class is dealt from it, so that nobody can read a homework's answers in a room of their own. */
  classOnly?: boolean;
  duels?: () => Duel[];
  /** Of a course's pack. Those of the server's own packs are in its locales. */
  translations?: AddedTranslations;
}

/** All that a server can deal. */
export interface Library {
  packs: OfferedPack[];
  lessons: Lesson[];
  locales: Locales;
}

export function builtInPack(): OfferedPack {
  return {
    ...offered(BUILT_IN_PACK, readPack(PATHS.puzzles)),
    snippets: readSnippets(),
    duels: duelsOnDemand(PATHS.puzzles),
    tiers: [...TIERS],
  };
}

/** The built-in content, and more packs. Each goes by the name of its folder. */
export function readLibrary(extras: readonly Pack[] = [], classOnly: readonly Pack[] = []): Library {
  const builtIn = builtInPack();
  const packs = [builtIn];
  for (const pack of [...extras, ...classOnly]) {
    const id = basename(resolve(pack.folder));
    if (packs.some((other) => other.id === id))
      throw new InputError(`Two packs are in folders named "${id}": rename one`);
    const duels = readDuels(pack.folder).map(({ duel }) => duel);
    packs.push({ ...offered(id, pack), classOnly: classOnly.includes(pack), duels: () => duels });
  }
  const lessons = yamlFilesIn(PATHS.lessons).map((path) =>
    new YamlFile(path).read(LessonFile, (lesson) => lesson),
  );
  const translations = [...extras, ...classOnly].flatMap(({ folder }) => readTranslations(folder));
  const originals = () => allOriginals({ ...builtIn, lessons });
  return { packs, lessons, locales: new Locales(readCatalogs(PATHS.messages), translations, originals) };
}

export function packIn({ packs }: Library, id: string): OfferedPack {
  const pack = packs.find((candidate) => candidate.id === id);
  if (!pack) throw new Refusal('no-such-pack');
  return pack;
}

/** What a deal from this pack draws from. */
export function sourceOf(pack: OfferedPack, choice: LanguageChoice = 'default'): PuzzleSource {
  const language = dealtLanguage({ pack: pack.id, language: choice });
  return language ? inLanguage(pack, language) : pack;
}

/** The course is played in one language throughout: the wanted one if it has every puzzle, and else JavaScript. */
export function courseLanguage(library: Library, wanted: DealLanguage = DEFAULT_LANGUAGE): DealLanguage {
  const ids = library.lessons.flatMap(({ puzzles }) => puzzles);
  return counterpartsOf(ids, packIn(library, BUILT_IN_PACK).curated, wanted) ? wanted : DEFAULT_LANGUAGE;
}

export function offered(id: string, { name, entries }: Pack): OfferedPack {
  const curated = entries
    .map(playable)
    .map((puzzle) => (id === BUILT_IN_PACK ? puzzle : { ...puzzle, pack: id }));
  return {
    id,
    name,
    curated,
    snippets: [],
    languages: DEAL_LANGUAGES.filter((language) =>
      curated.some((puzzle) => languageOfPuzzle(puzzle) === language),
    ),
    tiers: TIERS.filter((tier) => curated.some((puzzle) => puzzle.tier === tier)),
  };
}
