import type { Version } from '../../merge/merge.ts';
import { type Blob, foldersOf, isBinaryToGit, type Tree, UnsupportedMerge } from '../../merge/tree.ts';
import type { Commit } from '../operation.ts';
import { conflictsIn, type MergedFile, type Stop } from '../puzzle.ts';
import { ContentError } from '../puzzle-file.ts';
import { mergeTrees } from './files.ts';
import { type BlobEntry, WHOLE_LIMITS } from './merge-file.ts';

function toBlob(entry: BlobEntry): Blob {
  if (typeof entry === 'string') return { content: entry };
  const { executable } = entry;
  return 'text' in entry
    ? { content: entry.text, executable }
    : { content: entry.base64, binary: true, executable };
}

/** The tree after a commit. `at` says where its files stand in the puzzle's file. */
export function committed(before: Tree, files: Record<string, BlobEntry | null>, at: PropertyKey[]): Tree {
  const tree = new Map(before);
  for (const [path, entry] of Object.entries(files)) {
    const refuse = (message: string): never => {
      throw new ContentError([...at, path], message);
    };
    if (entry === null) {
      if (!tree.delete(path)) refuse('there is no such file to delete');
      continue;
    }
    const blob = toBlob(entry);
    if (blob.binary && !isBinaryToGit(blob))
      refuse('git takes this for text: it has no zero in its first 8,000 bytes');
    if (!blob.binary && blob.content.includes('\0'))
      refuse('a text cannot hold a zero byte: give it as base64');
    tree.set(path, blob);
  }
  return tree;
}

/** Throws a `ContentError` unless these trees, which are all of one puzzle, are within the limits and fit any file system. */
export function requirePlayable(trees: readonly Tree[]): void {
  const refuse = (message: string): never => {
    throw new ContentError(['base'], message);
  };
  const most = Math.max(...trees.map(({ size }) => size));
  if (most > WHOLE_LIMITS.files) refuse(`a commit has ${most} files, and the limit is ${WHOLE_LIMITS.files}`);
  const blobs = new Set(trees.flatMap((tree) => [...tree.values()]));
  const size = [...blobs].reduce((sum, { content }) => sum + content.length, 0);
  if (size > WHOLE_LIMITS.characters)
    refuse(`the files hold ${size} characters, and the limit is ${WHOLE_LIMITS.characters}`);

  const spellings = new Map<string, string>();
  const files = new Set(trees.flatMap((tree) => [...tree.keys()]));
  const folders = new Set([...files].flatMap(foldersOf));
  for (const path of folders) if (files.has(path)) refuse(`${path} is both a file and a folder`);
  for (const path of [...files, ...folders]) {
    const folded = path.normalize().toLowerCase();
    const other = spellings.get(folded) ?? path;
    if (other !== path) refuse(`${other} and ${path} would be one file on Windows and macOS`);
    spellings.set(folded, path);
  }
}

export function stopOf(local: Commit, remote: Commit, trees: Record<Version, Tree>): Stop {
  if (local.branch === remote.branch)
    throw new ContentError(['remote', 'branch'], 'the two branches need different names');
  let files: MergedFile[];
  try {
    files = mergeTrees(trees);
  } catch (error) {
    throw error instanceof UnsupportedMerge
      ? new ContentError(['remote'], `this cannot be played: ${error.message}`)
      : error;
  }
  const commit = ({ branch, message }: Commit): Commit => ({ branch, message });
  const stop = { local: commit(local), remote: commit(remote), files };
  const count = conflictsIn(stop).length;
  if (count > WHOLE_LIMITS.conflicts)
    throw new ContentError(
      ['answers'],
      `a stop has ${count} conflicts, and the limit is ${WHOLE_LIMITS.conflicts}`,
    );
  return stop;
}

/** Throws a `ContentError` unless the answers from `first` on name the files of a stop's conflicts, in order. */
export function requireAnswers(stop: Stop, answers: readonly { file?: string }[], first: number): void {
  const conflicts = conflictsIn(stop);
  const wrong = conflicts.findIndex(({ file }, index) => answers[first + index]?.file !== file.path);
  if (wrong < 0) return;
  const list = conflicts.map(({ kind, file, chunk }) => {
    const start = (chunk.local[0] ?? chunk.remote[0])?.trim();
    return `${file.path} (${kind === 'content' ? `at "${start}"` : kind})`;
  });
  throw new ContentError(
    first + wrong < answers.length ? ['answers', first + wrong] : ['answers'],
    `"${stop.remote.message}" needs these answers, in this order: ${list.join(', ')}`,
  );
}
