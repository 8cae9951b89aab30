import type { Versions } from '@mergerace/shared/merge/merge';
import { git } from './run.ts';

export interface Stage {
  mode: string;
  id: string;
}

/** A path of the index that git could not merge. A version in which it does not exist has no stage. */
export interface Unmerged extends Partial<Record<keyof Versions, Stage>> {
  /** From the top of the work tree. */
  path: string;
}

const STAGE_NAMES = { 1: 'base', 2: 'local', 3: 'remote' } as const;

export async function workTreeRoot(folder: string): Promise<string> {
  return (await git(folder, ['rev-parse', '--show-toplevel'])).text.replace(/\n$/, '');
}

export async function listUnmerged(root: string): Promise<Unmerged[]> {
  const { text } = await git(root, ['ls-files', '--unmerged', '-z']);
  const found = new Map<string, Unmerged>();
  for (const [, mode = '', id = '', stage, path = ''] of text.matchAll(/(\d+) (\w+) ([123])\t([^\0]+)\0/g))
    found.set(path, { ...found.get(path), path, [STAGE_NAMES[Number(stage) as 1 | 2 | 3]]: { mode, id } });
  return [...found.values()];
}

/** An attribute that is not specified is left out; the others read `set`, `unset` or their value. */
export async function attributesOf(root: string, path: string): Promise<Map<string, string>> {
  const { text } = await git(root, ['check-attr', '--all', '-z', '--', path]);
  const rows = [...text.matchAll(/[^\0]*\0([^\0]*)\0([^\0]*)\0/g)];
  return new Map(rows.map(([, name = '', value = '']) => [name, value]));
}

/** Looks up names such as `HEAD` or `HEAD:path`, all in one call. */
export async function lookUp(root: string, names: readonly string[]) {
  // A name is a line, so one with a line break cannot be asked for.
  const input = names.map((name) => `${/[\r\n]/.test(name) ? '' : name}\n`).join('');
  const { text } = await git(root, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], { input });
  const rows = text.split('\n');
  return names.map((_, index) => {
    const [, id, size] = rows[index]?.match(/^([0-9a-f]+) (\d+)$/) ?? [];
    return id ? { id, size: Number(size) } : undefined;
  });
}

/** A stage as git would check it out, so with the line ends that `core.autocrlf` and `eol` ask for. */
export async function readStage(root: string, path: string, { id }: Stage): Promise<Uint8Array> {
  return (await git(root, ['cat-file', '--filters', `--path=${path}`, id])).bytes;
}

/** The name that the working file would have as a blob. */
export async function hashWorkingFile(root: string, path: string): Promise<string> {
  return (await git(root, ['hash-object', '--', path])).text.trim();
}

export async function stageFile(root: string, path: string): Promise<void> {
  // A tracked file may match an ignore rule.
  await git(root, ['--literal-pathspecs', 'add', '--force', '--', path]);
}
