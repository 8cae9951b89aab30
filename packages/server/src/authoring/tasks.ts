import { COURSE_PACK, type PackFiles } from '@mergerace/shared/authoring/pack';
import type { Duel } from '@mergerace/shared/duel/duel';
import { readDuels } from '../packs/duels.ts';
import { type OfferedPack, offered } from '../packs/library.ts';
import { readTranslations } from '../packs/translation/pack-translations.ts';
import { withFilesAdded } from './add-files.ts';
import { toDraft } from './draft-file.ts';
import { folderOf, readFiles } from './read-files.ts';
import { tryDraft } from './try-draft.ts';

/** All the work on what a teacher has written. Each takes one input, and a way to run checks if it needs one. */
export const TASKS = {
  tryDraft,
  withFilesAdded,
  toDraft: ({ text, format }: { text: string; format: number }) => toDraft(text, format),
  offer: (files: PackFiles): { pack: OfferedPack; duels: Duel[] } => ({
    pack: {
      ...offered(COURSE_PACK, readFiles(files)),
      classOnly: true,
      translations: readTranslations(folderOf(files)).map(({ locale, translations }) => ({
        locale,
        translations,
      })),
    },
    duels: readDuels(folderOf(files)).map(({ duel }) => duel),
  }),
};

export type Task = keyof typeof TASKS;
export type Input<Name extends Task> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
