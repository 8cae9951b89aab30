import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import { Obstacle } from './text-file.ts';

/** Throws unless a path of the index leads to a place in the work tree, outside `.git`, and through no link. */
export function requireInside(root: string, path: string, platform = process.platform): void {
  // Only Windows gives these characters a meaning. Elsewhere a file may have them in its name.
  const name = platform === 'win32' ? path : path.replace(/[\\:\p{Cc}\s]/gu, '_');
  if (!isSafePath(name))
    throw new Obstacle('other', 'Its path could lead outside the work tree, or into .git.');
  const folders = path.split('/').slice(0, -1);
  for (const index of folders.keys()) {
    const folder = folders.slice(0, index + 1).join('/');
    const stats = lstatSync(join(root, folder), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) throw new Obstacle('symlink', `Its folder ${folder} is a symbolic link.`);
    if (!stats?.isDirectory()) return;
  }
}
