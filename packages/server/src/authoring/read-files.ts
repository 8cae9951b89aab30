import type { PackFiles } from '@mergerace/shared/authoring/pack';
import { InputError } from '@mergerace/shared/input-error';
import { type Folder, inMemory } from '../packs/folder.ts';
import { type Pack, puzzleFilesIn, readManifest, readPuzzle } from '../packs/pack.ts';

export function folderOf(files: PackFiles): Folder {
  return inMemory(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
}

/** Reads a pack's puzzles, or those that are named. Throws with the faults of all. */
export function readFiles(files: PackFiles, names?: readonly string[]): Pack {
  const folder = folderOf(files);
  const { name, format, warnings } = readManifest(folder);
  const entries = [];
  const faults = [];
  for (const file of names ?? puzzleFilesIn(folder)) {
    try {
      entries.push(readPuzzle(folder, file, format));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length) throw new InputError(faults.join('\n'));
  warnings.push(...entries.flatMap(({ file }) => file.warnings));
  return { folder: folder.path, name, entries, warnings };
}
