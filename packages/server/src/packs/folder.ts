import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files of a pack, wherever they are kept. A name is a path inside the pack, with forward slashes. */
export interface Folder {
  /** What complaints put before a file's name. It is empty for files that are not on a disk. */
  path: string;
  /** Those of the files at the top. */
  names(): string[];
  /** In bytes, or nothing if there is no such file. */
  sizeOf(name: string): number | undefined;
  read(name: string): Uint8Array;
  /** A subfolder, if there is one of this name. */
  within(name: string): Folder | undefined;
}

export function onDisk(path: string): Folder {
  return {
    path,
    names: () => readdirSync(path),
    sizeOf: (name) => (existsSync(join(path, name)) ? statSync(join(path, name)).size : undefined),
    read: (name) => readFileSync(join(path, name)),
    within: (name) => (existsSync(join(path, name)) ? onDisk(join(path, name)) : undefined),
  };
}

export function inMemory(files: ReadonlyMap<string, Uint8Array>, path = ''): Folder {
  return {
    path,
    names: () => [...files.keys()].filter((name) => !name.includes('/')),
    sizeOf: (name) => files.get(name)?.length,
    read: (name) => files.get(name) ?? new Uint8Array(),
    within(name) {
      const inside = [...files].filter(([other]) => other.startsWith(`${name}/`));
      const renamed = inside.map(([other, bytes]) => [other.slice(name.length + 1), bytes] as const);
      return inside.length ? inMemory(new Map(renamed), join(path, name)) : undefined;
    },
  };
}
