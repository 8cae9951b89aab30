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
}

export function onDisk(path: string): Folder {
  return {
    path,
    names: () => readdirSync(path),
    sizeOf: (name) => (existsSync(join(path, name)) ? statSync(join(path, name)).size : undefined),
    read: (name) => readFileSync(join(path, name)),
  };
}

export function inMemory(files: ReadonlyMap<string, Uint8Array>): Folder {
  return {
    path: '',
    names: () => [...files.keys()].filter((name) => !name.includes('/')),
    sizeOf: (name) => files.get(name)?.length,
    read: (name) => files.get(name) ?? new Uint8Array(),
  };
}
