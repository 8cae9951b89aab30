import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Duel } from '@mergerace/shared/duel/duel';
import { DuelFile, duelFrom } from '@mergerace/shared/duel/duel-file';
import { InputError } from '@mergerace/shared/input-error';
import { MANIFEST, PackFile } from '@mergerace/shared/puzzle/puzzle-file';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export interface DuelEntry {
  duel: Duel;
  file: YamlFile;
}

export function duelFilesIn(pack: string): string[] {
  const folder = join(pack, 'duels');
  return existsSync(folder) ? yamlFilesIn(folder) : [];
}

/** A duel's id is its file's name. */
export function readDuel(path: string): DuelEntry {
  const file = new YamlFile(path);
  return { file, duel: file.read(DuelFile, (value) => duelFrom(parse(path).name.normalize(), value)) };
}

/** Reads the duels of a pack, or throws with the faults of all of them. Format 1 has none, whatever its folders. */
export function readDuels(pack: string): DuelEntry[] {
  const paths = duelFilesIn(pack);
  if (!paths.length || new YamlFile(join(pack, MANIFEST)).read(PackFile, ({ format }) => format) < 2)
    return [];
  const entries = new Map<string, DuelEntry>();
  const faults: string[] = [];
  for (const path of paths) {
    try {
      const entry = readDuel(path);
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
