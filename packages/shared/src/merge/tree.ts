import { InputError } from '../input-error.ts';
import { otherSide, SIDES, type Side, type Version } from './merge.ts';
import { findRenames } from './renames.ts';

export interface Blob {
  /** The exact text, or the bytes in base64. */
  content: string;
  binary?: true;
  executable?: true;
}

/** The files of one commit, by path. */
export type Tree = ReadonlyMap<string, Blob>;

export interface Entry extends Blob {
  path: string;
}

/** One file as each version has it. A version that lacks the file has no entry. */
export type Entries = Partial<Record<Version, Entry>>;

/** Git would stop here in a way that the game cannot show. */
export class UnsupportedMerge extends InputError {}

/** Node and every browser have it, though the language does not. */
declare function atob(base64: string): string;

/** Git takes a file for binary if a zero is among this many of its first bytes. */
const SNIFFED_BYTES = 8000;

/** A file's bytes, as a text with one character for each. */
export function bytesOf({ content, binary }: Blob): string {
  if (binary) return atob(content);
  const toByte = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return content.replace(/\P{ASCII}+/gu, (text) => encodeURI(text.toWellFormed()).replace(/%(..)/g, toByte));
}

export function isBinaryToGit(blob: Blob): boolean {
  return bytesOf(blob).slice(0, SNIFFED_BYTES).includes('\0');
}

export function sameBlob(a: Blob | undefined, b: Blob | undefined): boolean {
  return a?.content === b?.content && a?.executable === b?.executable;
}

export function sameTree(a: Tree, b: Tree): boolean {
  return a.size === b.size && [...a].every(([path, blob]) => sameBlob(blob, b.get(path)));
}

/** The folders that hold a path, outermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Says which files of the three trees are the same file, following renames as `git merge` does. */
export function pairFiles(trees: Record<Version, Tree>): Entries[] {
  const entry = (version: Version, path: string): Entry | undefined => {
    const blob = trees[version].get(path);
    return blob && { ...blob, path };
  };
  const renames = { local: renamesOn(trees, 'local'), remote: renamesOn(trees, 'remote') };
  const added = (side: Side): string[] => {
    const renamed = new Set(renames[side].values());
    return [...trees[side].keys()].filter((path) => !trees.base.has(path) && !renamed.has(path));
  };
  const fresh = { local: added('local'), remote: added('remote') };

  const files: Entries[] = [...trees.base.keys()].map((path) => ({
    base: entry('base', path),
    local: entry('local', renames.local.get(path) ?? path),
    remote: entry('remote', renames.remote.get(path) ?? path),
  }));
  for (const path of new Set([...fresh.local, ...fresh.remote])) {
    const [local, remote] = SIDES.map((side) => (fresh[side].includes(path) ? entry(side, path) : undefined));
    files.push({ local, remote });
  }
  requireOwnPaths(files);
  requireNoMovedFolder(trees.local, renames.local, [...fresh.remote, ...renames.remote.values()]);
  requireNoMovedFolder(trees.remote, renames.remote, [...fresh.local, ...renames.local.values()]);
  return files;
}

function renamesOn(trees: Record<Version, Tree>, side: Side): Map<string, string> {
  const only = (tree: Tree, other: Tree): Map<string, string> =>
    new Map([...tree].filter(([path]) => !other.has(path)).map(([path, blob]) => [path, bytesOf(blob)]));
  const { renames, doubtful } = findRenames(
    only(trees.base, trees[side]),
    only(trees[side], trees.base),
    (path) => !sameBlob(trees.base.get(path), trees[otherSide(side)].get(path)),
  );
  if (doubtful)
    throw new UnsupportedMerge(`it is not certain whether git takes ${doubtful} for renamed, or to what`);
  return renames;
}

function requireOwnPaths(files: Entries[]): void {
  const paths = files.flatMap(({ local, remote }) => [
    ...new Set([local?.path ?? [], remote?.path ?? []].flat()),
  ]);
  const shared = paths.find((path, index) => paths.indexOf(path) !== index);
  if (shared) throw new UnsupportedMerge(`two different files end up at ${shared}`);
  const folder = paths.find((path) => paths.some((other) => other.startsWith(`${path}/`)));
  if (folder) throw new UnsupportedMerge(`${folder} is a file on one side, and a folder on the other`);
}

/** Git takes a folder whose files were renamed away for a renamed folder, and asks where its new files should go. */
function requireNoMovedFolder(tree: Tree, renames: Map<string, string>, addedOnOtherSide: string[]): void {
  for (const folder of [...renames.keys()].flatMap(foldersOf)) {
    if ([...tree.keys()].some((path) => path.startsWith(`${folder}/`))) continue;
    const stranded = addedOnOtherSide.find((path) => path.startsWith(`${folder}/`));
    if (stranded)
      throw new UnsupportedMerge(`one side adds ${stranded} to a folder that the other has renamed`);
  }
}
