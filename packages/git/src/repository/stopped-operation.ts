import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Side } from '@mergerace/shared/merge/merge';
import { git } from './run.ts';
import { lookUp, type Unmerged } from './unmerged.ts';

/** What git was doing when it stopped. It keeps no record of some commands, such as `merge --squash`. */
export interface StoppedOperation {
  name: 'merge' | 'rebase' | 'cherry-pick' | 'revert' | 'stash' | 'unknown';
  /** The commits that stand for the base and for the remote side. Local is always HEAD. */
  base?: string;
  remote?: string;
}

const MAX_STASHES = 50;
const MAX_MESSAGES = 5;

export async function findOperation(root: string, unmerged: readonly Unmerged[]): Promise<StoppedOperation> {
  const heads = await lookUp(root, ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'REBASE_HEAD']);
  const [merged, picked, reverted, rebased] = heads.map((head) => head?.id);
  const replay = async (name: StoppedOperation['name'], commit: string): Promise<StoppedOperation> => {
    const [parent] = await lookUp(root, [`${commit}^`]);
    return name === 'revert'
      ? { name, base: commit, remote: parent?.id }
      : { name, base: parent?.id, remote: commit };
  };

  // REBASE_HEAD may remain after a rebase has ended, so the rebase's folder must be there too.
  const gitFolder = (await git(root, ['rev-parse', '--absolute-git-dir'])).text.replace(/\n$/, '');
  const rebasing = ['rebase-merge', 'rebase-apply/rebasing'].some((name) =>
    existsSync(join(gitFolder, name)),
  );
  if (merged) {
    const { text } = await git(root, ['merge-base', 'HEAD', merged], { allow: [1] });
    return { name: rebasing ? 'rebase' : 'merge', base: text.trim() || undefined, remote: merged };
  }
  if (rebasing && rebased) return replay('rebase', rebased);
  if (picked) return replay('cherry-pick', picked);
  if (reverted) return replay('revert', reverted);
  const stash = await findStash(root, unmerged);
  return stash ? replay('stash', stash) : { name: 'unknown' };
}

/** Git keeps a stash whose pop conflicts, so it can be found by the remote version of a conflicted file. */
async function findStash(root: string, unmerged: readonly Unmerged[]): Promise<string | undefined> {
  const sample = unmerged.find(({ remote }) => remote);
  if (!sample) return undefined;
  const { text } = await git(root, [
    'stash',
    'list',
    '--no-show-signature',
    '--format=%H',
    `-${MAX_STASHES}`,
  ]);
  const stashes = text.match(/^[0-9a-f]+$/gm) ?? [];
  const blobs = await lookUp(
    root,
    stashes.map((stash) => `${stash}:${sample.path}`),
  );
  return stashes.find((_, index) => blobs[index]?.id === sample.remote?.id);
}

/** The messages of the newest commits that changed this file on each side. */
export async function messagesFor(
  root: string,
  { name, base, remote }: StoppedOperation,
  path: string,
): Promise<Record<Side, string>> {
  const log = async (...commits: string[]): Promise<string> => {
    const options = ['--no-show-signature', '--encoding=UTF-8', '--format=%B', `-${MAX_MESSAGES}`];
    return (await git(root, ['--literal-pathspecs', 'log', ...options, ...commits])).text.trim();
  };
  const since = (tip: string) => log(tip, ...(base ? [`^${base}`] : []), '--', path);
  const theirs = async (): Promise<string> => {
    if (name === 'revert' && base) return `Undo this commit: ${await log('-1', base, '--')}`;
    if (!remote) return '';
    return name === 'merge' ? since(remote) : log('-1', remote, '--');
  };
  return { local: await since('HEAD'), remote: await theirs() };
}

/** For each side, the new path of each file that it moved, by the old one. */
export type Renames = Record<Side, ReadonlyMap<string, string>>;

export async function findRenames(root: string, { base, remote }: StoppedOperation): Promise<Renames> {
  if (!base || !remote) return { local: new Map(), remote: new Map() };
  const upTo = async (tip: string) => {
    const { text } = await git(root, [
      'diff-tree',
      '-r',
      '-z',
      '-M',
      '--name-status',
      '--diff-filter=R',
      base,
      tip,
    ]);
    return new Map(
      [...text.matchAll(/R\d*\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = '', to = '']) => [from, to]),
    );
  };
  const [ours, theirs] = await Promise.all([upTo('HEAD'), upTo(remote)]);
  return { local: ours, remote: theirs };
}
