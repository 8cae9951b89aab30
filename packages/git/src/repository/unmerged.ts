import type { Versions } from '@mergerace/shared/merge/merge';
import { git } from './run.ts';

export interface IndexEntry {
  mode: string;
  id: string;
}

/** A path of the index that git could not merge. It has an entry for each version in which the file exists. */
export interface Unmerged extends Partial<Record<keyof Versions, IndexEntry>> {
  /** From the top of the work tree. */
  path: string;
}

const UNKNOWN_OPTION = 129;
const VERSION_OF_STAGE = { 1: 'base', 2: 'local', 3: 'remote' } as const;

export async function workTreeRoot(folder: string): Promise<string> {
  return (await git(folder, ['rev-parse', '--show-toplevel'])).text.replace(/\n$/, '');
}

export async function listUnmerged(root: string): Promise<Unmerged[]> {
  return parseUnmerged((await git(root, ['ls-files', '--unmerged', '-z'])).text);
}

/** The unmerged paths in what `git ls-files --stage -z` has printed. */
export function parseUnmerged(text: string): Unmerged[] {
  const found = new Map<string, Unmerged>();
  for (const [, mode = '', id = '', stage, path = ''] of text.matchAll(/(\d+) (\w+) ([123])\t([^\0]+)\0/g))
    found.set(path, {
      ...found.get(path),
      path,
      [VERSION_OF_STAGE[Number(stage) as 1 | 2 | 3]]: { mode, id },
    });
  return [...found.values()];
}

/** The unmerged paths that git's pathspecs, given from `folder`, match. One that matches no tracked file is an error. */
export async function matchUnmerged(folder: string, pathspecs: readonly string[]): Promise<Set<string>> {
  const { text } = await git(folder, [
    'ls-files',
    '--stage',
    '--full-name',
    '--error-unmatch',
    '-z',
    '--',
    ...pathspecs,
  ]);
  return new Set(text.match(/(?<= [123]\t)[^\0]+/g));
}

/** An attribute that is not specified is left out; the others read `set`, `unset` or their value. */
export async function attributesOf(root: string, path: string): Promise<Map<string, string>> {
  const { text } = await git(root, ['check-attr', '--all', '-z', '--', path]);
  const rows = [...text.matchAll(/[^\0]*\0([^\0]*)\0([^\0]*)\0/g)];
  return new Map(rows.map(([, name = '', value = '']) => [name, value]));
}

/** Looks up names such as `HEAD` or `HEAD:path`, all in one call. */
export async function lookUp(root: string, names: readonly string[]) {
  // Git reads one name a line, so a name that holds a line break counts as not found.
  const input = names.map((name) => `${/[\r\n]/.test(name) ? '' : name}\n`).join('');
  const { text } = await git(root, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], { input });
  const rows = text.split('\n');
  return names.map((_, index) => {
    const [, id, size] = rows[index]?.match(/^([0-9a-f]+) (\d+)$/) ?? [];
    return id ? { id, size: Number(size) } : undefined;
  });
}

/** A version as git would check it out, so with the line ends that `core.autocrlf` and `eol` ask for. */
export async function readVersion(root: string, path: string, { id }: IndexEntry): Promise<Uint8Array> {
  return (await git(root, ['cat-file', '--filters', `--path=${path}`, id])).bytes;
}

/** The hash that the working file would have if it were staged. */
export async function hashWorkingFile(root: string, path: string): Promise<string> {
  return (await git(root, ['hash-object', '--', path])).text.trim();
}

/** The file at a path of a commit. */
export async function entryAt(root: string, commit: string, path: string): Promise<IndexEntry | undefined> {
  const { text } = await git(root, ['--literal-pathspecs', 'ls-tree', '-z', commit, '--', path]);
  const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(text) ?? [];
  return mode && id ? { mode, id } : undefined;
}

export const stageFile = (root: string, path: string): Promise<void> => changeIndex(root, 'add', path);
export const removeFile = (root: string, path: string): Promise<void> => changeIndex(root, 'rm', path);

async function changeIndex(root: string, command: 'add' | 'rm', path: string): Promise<void> {
  // A conflicted file may match an ignore rule, or lie outside a sparse checkout.
  const start = ['--literal-pathspecs', command, '--force'];
  const { status } = await git(root, [...start, '--sparse', '--', path], { allow: [UNKNOWN_OPTION] });
  // Git before 2.34 neither has --sparse nor needs it.
  if (status) await git(root, [...start, '--', path]);
}
