import { basename, join, parse } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { curatedPuzzle } from '@mergerace/shared/puzzle/curated';
import { importedPuzzle } from '@mergerace/shared/puzzle/imported';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import {
  ContentError,
  ImportedFile,
  MANIFEST,
  PackFile,
  PuzzleFile,
} from '@mergerace/shared/puzzle/puzzle-file';
import { WHOLE_TIER } from '@mergerace/shared/puzzle/tiers';
import { curatedMerge } from '@mergerace/shared/puzzle/whole/curated';
import { importedMerge } from '@mergerace/shared/puzzle/whole/imported';
import { ImportedMergeFile, MergeFile } from '@mergerace/shared/puzzle/whole/merge-file';
import { shellPath } from '@mergerace/shared/shell';
import { z } from 'zod';
import { type Folder, onDisk } from './folder.ts';
import { readProof } from './proof-file.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export interface PackEntry {
  puzzle: Puzzle;
  file: YamlFile;
  /** The merge that it was imported from. */
  commit?: string;
  /** Why it cannot be played, and the cure, if it names a command and has no proof that fits. */
  unproved?: string;
}

export interface Pack {
  folder: string;
  name: string;
  entries: PackEntry[];
  /** Those of all its files. */
  warnings: string[];
}

const Shape = z.object({ source: z.literal('imported').optional(), tier: z.unknown().optional() });

function titleOf({ path }: Folder): string {
  return path || 'The upload';
}

export function readManifest(folder: Folder): z.infer<typeof PackFile> & Pick<Pack, 'warnings'> {
  if (folder.sizeOf(MANIFEST) === undefined)
    throw new InputError(`${titleOf(folder)} is not a pack: it has no ${MANIFEST}`);
  const file = new YamlFile(join(folder.path, MANIFEST), folder);
  return file.read(PackFile, (value) => ({ ...value, warnings: file.warnings }));
}

export function puzzleFilesIn(folder: Folder): string[] {
  return yamlFilesIn(folder).filter((path) => basename(path) !== MANIFEST);
}

/** A puzzle's id is its file's name. */
export function idOf(path: string): string {
  return parse(path).name.normalize();
}

export function readPuzzle(folder: Folder, path: string, format: number): PackEntry {
  const file = new YamlFile(path, folder);
  const id = idOf(path);
  const { source, tier } = file.read(Shape, (shape) => shape);
  if (tier === WHOLE_TIER)
    return source
      ? file.read(ImportedMergeFile, (value) => ({
          file,
          puzzle: importedMerge(id, value),
          commit: value.commit,
        }))
      : file.read(MergeFile, (value) => ({ file, puzzle: curatedMerge(id, value, format) }));
  return source
    ? file.read(ImportedFile, (value) => ({
        file,
        puzzle: importedPuzzle(id, value, format),
        commit: value.commit,
      }))
    : file.read(PuzzleFile, (value) => withStoredProof(folder, file, curatedPuzzle(id, value, format)));
}

function withStoredProof(folder: Folder, file: YamlFile, puzzle: Puzzle): PackEntry {
  if (!puzzle.key.command) return { file, puzzle };
  const proof = readProof(folder, puzzle);
  if (typeof proof !== 'string') return { file, puzzle: { ...puzzle, key: { ...puzzle.key, proof } } };
  const message = `${proof}. Run: mergerace pack prove ${shellPath(folder.path || '.')}`;
  return { file, puzzle, unproved: file.locate(new ContentError(['command'], message)) };
}

/** An entry's puzzle, for play. Throws if it lacks its proof. */
export function playable({ puzzle, unproved }: PackEntry): Puzzle {
  if (unproved) throw new InputError(unproved);
  return puzzle;
}

/** Reads a whole pack, or throws with the faults of all its files. */
export function readPack(where: Folder | string): Pack {
  const folder = typeof where === 'string' ? onDisk(where) : where;
  const { name, format, warnings } = readManifest(folder);
  const entries = new Map<string, PackEntry>();
  const faults: string[] = [];
  for (const path of puzzleFilesIn(folder)) {
    try {
      const entry = readPuzzle(folder, path, format);
      const twin = entries.get(entry.puzzle.id);
      if (twin) faults.push(`${path}:1: ${twin.file.path} has the same id`);
      entries.set(entry.puzzle.id, entry);
      warnings.push(...entry.file.warnings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length) throw new InputError(faults.join('\n'));
  const hasDuels = format > 1 && folder.within('duels')?.names().length;
  if (!entries.size && !hasDuels)
    throw new InputError(`${titleOf(folder)} has no puzzles: add a .yaml file for each`);
  return { folder: folder.path, name, entries: [...entries.values()], warnings };
}

/** Reads one puzzle of a pack, and none of the others. */
export function findInPack(where: string, id: string): PackEntry | undefined {
  const folder = onDisk(where);
  const { format } = readManifest(folder);
  const path = puzzleFilesIn(folder).find((path) => idOf(path) === id.normalize());
  return path ? readPuzzle(folder, path, format) : undefined;
}
