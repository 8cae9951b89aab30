import { basename, resolve } from 'node:path';
import { type Lesson, LessonFile } from '@mergerace/shared/lesson/lesson';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import type { PackSummary } from '@mergerace/shared/protocol/catalog';
import type { Stock } from '@mergerace/shared/puzzle/deal';
import { TIERS } from '@mergerace/shared/puzzle/tiers';
import { InputError } from '../input-error.ts';
import { PATHS } from '../paths.ts';
import { type Pack, readPack } from './pack.ts';
import { readSnippets } from './snippets.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export interface Shelf extends PackSummary, Stock {}

/** All that a server can deal. */
export interface Library {
  shelves: Shelf[];
  lessons: Lesson[];
}

export function builtInShelf(): Shelf {
  return { ...shelve(BUILT_IN_PACK, readPack(PATHS.puzzles)), snippets: readSnippets(), tiers: [...TIERS] };
}

/** The built-in content, and more packs. Each goes by the name of its folder. */
export function readLibrary(packs: readonly Pack[] = []): Library {
  const shelves = [builtInShelf()];
  for (const pack of packs) {
    const id = basename(resolve(pack.folder));
    if (shelves.some((shelf) => shelf.id === id))
      throw new InputError(`Two packs are in folders named "${id}": rename one`);
    shelves.push(shelve(id, pack));
  }
  const lessons = yamlFilesIn(PATHS.lessons).map((path) =>
    new YamlFile(path).read(LessonFile, (lesson) => lesson),
  );
  return { shelves, lessons };
}

function shelve(id: string, { name, entries }: Pack): Shelf {
  const curated = entries.map(({ puzzle }) => (id === BUILT_IN_PACK ? puzzle : { ...puzzle, pack: id }));
  return {
    id,
    name,
    curated,
    snippets: [],
    tiers: TIERS.filter((tier) => curated.some((puzzle) => puzzle.tier === tier)),
  };
}
