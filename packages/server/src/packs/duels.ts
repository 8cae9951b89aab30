import { dirname, parse } from 'node:path';
import type { Duel } from '@mergerace/shared/duel/duel';
import { DuelFile, duelFrom } from '@mergerace/shared/duel/duel-file';
import { InputError } from '@mergerace/shared/input-error';
import { type Folder, onDisk } from './folder.ts';
import { readManifest } from './pack.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export interface DuelEntry {
  duel: Duel;
  file: YamlFile;
}

/** A duel's id is its file's name. */
export function readDuel(path: string, folder = onDisk(dirname(path))): DuelEntry {
  const file = new YamlFile(path, folder);
  return { file, duel: file.read(DuelFile, (value) => duelFrom(parse(path).name.normalize(), value)) };
}

/** Reads the duels of a pack, or throws with the faults of all of them. Format 1 has none, whatever its folders. */
export function readDuels(where: Folder | string): DuelEntry[] {
  const pack = typeof where === 'string' ? onDisk(where) : where;
  const folder = pack.within('duels');
  if (!folder || readManifest(pack).format < 2) return [];
  const entries = new Map<string, DuelEntry>();
  const faults: string[] = [];
  for (const path of yamlFilesIn(folder)) {
    try {
      const entry = readDuel(path, folder);
      const twin = entries.get(entry.duel.id);
      if (twin) faults.push(`${path}:1: ${twin.file.path} has the same id`);
      entries.set(entry.duel.id, entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length) throw new InputError(faults.join('\n'));
  return [...entries.values()];
}

/** Reads them when they are first wanted, so that they add nothing to a server's start. */
export function duelsOnDemand(folder: string): () => Duel[] {
  let duels: Duel[] | undefined;
  return () => (duels ??= readDuels(folder).map(({ duel }) => duel));
}
