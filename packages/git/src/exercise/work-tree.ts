import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import { type Blob, foldersOf, type Tree } from '@mergerace/shared/merge/tree';
import { WHOLE_LIMITS } from '@mergerace/shared/puzzle/whole/merge-file';
import { toBlob } from '../repository/blobs.ts';

const MAX_FILES = 2 * WHOLE_LIMITS.files;
const MAX_BYTES = 4_000_000;

/** The regular files at these paths. It follows no symbolic link, so it reads nothing outside the folder. */
export function readTree(folder: string, paths: readonly string[]): Tree {
  const statOf = (path: string) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  const tree = new Map<string, Blob>();
  let bytes = 0;
  for (const path of new Set(paths)) {
    const isInside = isSafePath(path) && foldersOf(path).every((parent) => statOf(parent)?.isDirectory());
    const found = isInside ? statOf(path) : undefined;
    if (!found?.isFile()) continue;
    bytes += found.size;
    if (tree.size === MAX_FILES || bytes > MAX_BYTES)
      throw new InputError(
        `Git tracks too much in ${folder}: the limits are ${MAX_FILES} files and 4 MB. Take out what is no part of the task with: git rm --cached`,
      );
    tree.set(path, toBlob(readFileSync(join(folder, path))));
  }
  return tree;
}
