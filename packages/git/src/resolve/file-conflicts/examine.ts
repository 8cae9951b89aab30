import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { VERSIONS } from '@mergerace/shared/merge/merge';
import { hashWorkingFile, listUnmerged, lookUp, type Unmerged } from '../../repository/unmerged.ts';
import { requireInside } from '../inside.ts';
import type { Repository, WorkingConflict } from '../repository.ts';
import { Obstacle } from '../text-file.ts';
import { Snapshot } from './choice.ts';
import type { FileConflict } from './file-conflict.ts';
import { describeOneSided } from './one-sided.ts';
import { describeTwoSided } from './two-sided.ts';

/** A file conflict, and its files as they were when it was described. */
export interface Examined extends FileConflict {
  snapshot: Snapshot;
}

const NEVER_BY_LINES: Partial<Record<FileConflict['kind'], string>> = {
  generated: 'It is a lock file, whose lines are never picked.',
  notebook: 'It is a notebook, which is merged as cells.',
};

/** The texts of an unmerged path or why its lines are not merged, and its file conflict if it has one. */
export async function examine(
  repository: Repository,
  entry: Unmerged,
): Promise<{ read: WorkingConflict | Obstacle; fileConflict?: Examined }> {
  const { root } = repository;
  requireInside(root, entry.path);
  let read = await repository.read(entry).catch((error) => {
    if (error instanceof Obstacle) return error;
    throw error;
  });
  const isSpecial = read instanceof Obstacle && ['symlink', 'submodule'].includes(read.kind);
  if (isSpecial || entry.path.includes('\uFFFD')) return { read };

  let conflict = await (entry.local && entry.remote
    ? describeTwoSided(repository, entry, read)
    : describeOneSided(repository, entry));
  if (!conflict) return { read };

  const unmerged = await listUnmerged(root);
  const touched = conflict.choices.flatMap(({ steps }) => steps.map(({ path }) => path));
  const snapshot = new Snapshot(root, unmerged, touched);
  // Nothing of the user's is lost with a lock file.
  if (conflict.choices.length && conflict.kind !== 'generated') {
    const isBegun = read instanceof Obstacle ? await isEdited(root, unmerged, conflict.paths) : read.begun;
    const note = 'It has changed since git stopped, so finish it with git add or git rm.';
    if (isBegun) conflict = { ...conflict, choices: [], note };
  }
  const cause = NEVER_BY_LINES[conflict.kind];
  if (cause && !(read instanceof Obstacle))
    read = new Obstacle(conflict.kind as 'generated' | 'notebook', cause);
  return { read, fileConflict: { ...conflict, snapshot } };
}

/** Whether a choice could destroy something that git does not have. */
async function isEdited(
  root: string,
  unmerged: readonly Unmerged[],
  paths: readonly string[],
): Promise<boolean> {
  for (const entry of unmerged.filter(({ path }) => paths.includes(path))) {
    const stats = lstatSync(join(root, entry.path), { throwIfNoEntry: false });
    if (!stats && !entry.local && !entry.remote) continue;
    if (!stats?.isFile()) return true;
    const known = [
      ...VERSIONS.map((version) => entry[version]),
      ...(await lookUp(root, [`AUTO_MERGE:${entry.path}`])),
    ];
    const id = await hashWorkingFile(root, entry.path);
    if (!known.some((version) => version?.id === id)) return true;
  }
  return false;
}
