import { posix } from 'node:path';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import { VERSIONS, type Version } from '@mergerace/shared/merge/merge';
import { faultOfPath } from '@mergerace/shared/merge/safe-path';
import { type Blob, isBinaryToGit } from '@mergerace/shared/merge/tree';
import { MAX_FILE_LENGTH, MAX_LINE_LENGTH } from '@mergerace/shared/puzzle/puzzle-file';
import { toBlob } from '../repository/blobs.ts';
import type { FileReason } from './counts.ts';
import { hasGeneratedName, looksGenerated } from './generated.ts';
import type { Conflict, History, Listing } from './history.ts';

// Which files of a real merge go into a puzzle, and how they are read.

/** Each commit's files, with the merge commit's own. */
export type Listings = Record<Version | 'committed', Listing>;

/** Reads one file of a commit, or says why a whole merge cannot hold it. Gives nothing if the commit has no such file. */
export async function readBlob(
  history: History,
  listing: Listing,
  path: string,
): Promise<Blob | FileReason | undefined> {
  const entry = listing.get(path);
  if (!entry) return undefined;
  if (!entry.mode.startsWith('100')) return 'link';
  if (faultOfPath(path) || path.length > MAX_LINE_LENGTH) return 'name';
  const object = await history.objects.find(entry.id);
  if (!object || object.size > MAX_FILE_LENGTH) return 'oversized';
  const blob = toBlob(await history.objects.read(object));
  if (blob.content.length > MAX_FILE_LENGTH) return 'oversized';
  if (blob.binary && !isBinaryToGit(blob)) return 'encoding';
  if (!blob.binary && !lockFileOf(path) && (hasGeneratedName(path) || looksGenerated(blob.content)))
    return 'generated';
  return { ...blob, executable: entry.mode === '100755' || undefined };
}

/** The conflicted paths, and those that their files had before a rename. */
export function conflictedPaths(conflicts: readonly Conflict[], listings: Listings): string[] {
  const former = conflicts.flatMap(({ path, blobs }) =>
    VERSIONS.flatMap((version) => {
      if (!blobs[version] || listings[version].has(path)) return [];
      const isMoved = (other: string): boolean => !(listings.local.has(other) && listings.remote.has(other));
      const found = [...listings[version]].find(([other, { id }]) => id === blobs[version] && isMoved(other));
      return found?.[0] ?? [];
    }),
  );
  return [...new Set([...conflicts.map(({ path }) => path), ...former])];
}

/**
 * The other files that a side has edited or added, the likeliest to explain a conflict first: those that both sides
 * edited, then a lock file's manifest and namesakes such as a test, then neighbours.
 */
export function changedPaths(conflicted: readonly string[], { base, local, remote }: Listings): string[] {
  const edits = (path: string): number =>
    [local, remote].filter((side) => side.get(path)?.id !== base.get(path)?.id).length;
  const stem = (path: string): string => posix.parse(path).name.replace(/^test_|[._](test|spec)$/, '');
  const closeness = (path: string): number =>
    4 * edits(path) +
    2 *
      Number(conflicted.some((other) => stem(other) === stem(path) || lockFileOf(other)?.manifest === path)) +
    Number(conflicted.some((other) => posix.dirname(other) === posix.dirname(path)));
  return [...new Set([...local.keys(), ...remote.keys()])]
    .filter((path) => !conflicted.includes(path) && edits(path))
    .filter((path) => !base.has(path) || (local.has(path) && remote.has(path)))
    .map((path) => ({ path, rank: closeness(path) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ path }) => path);
}
