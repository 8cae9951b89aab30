import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { InputError } from '@mergerace/shared/input-error';
import type { Labels } from '@mergerace/shared/merge/markers';
import type { Side } from '@mergerace/shared/merge/merge';
import { markerSizeOf } from './marker-size.ts';
import { type AddedLines, readAddedLines } from './moved-code.ts';
import { git, gitPath } from './run.ts';
import { attributesOf } from './unmerged.ts';

const NAME = 'mergerace';
/** A driver set up by hand has this line in `info/attributes`, where it overrides the repository's own attributes. */
const EVERY_FILE = /^\*[ \t]+merge=mergerace[ \t]*(\r?\n|$)/gm;

/**
 * Makes `program` the merge driver of the repository and all its worktrees. `merge.default` applies only to
 * files that have no `merge` attribute, so `binary`, `-merge` and `merge=union` keep their meaning.
 * Gives the command that it replaced, if that was set by hand.
 */
export async function installDriver(folder: string, program: readonly string[]): Promise<string | undefined> {
  const read = async (key: string) => (await git(folder, ['config', key], { allow: [1] })).text.trim();
  const [other, replaced] = [await read('merge.default'), await read(`merge.${NAME}.driver`)];
  if (other && other !== NAME && other !== 'text')
    throw new InputError(`merge.default already names the driver "${other}". Unset it first.`);
  await git(folder, ['config', '--local', `merge.${NAME}.driver`, driverCommand(program)]);
  // With `binary`, git would skip the changes of the common ancestors, and bring back what a side has since undone.
  await git(folder, ['config', '--local', `merge.${NAME}.recursive`, 'text']);
  await git(folder, ['config', '--local', 'merge.default', NAME]);
  await removeAttribute(folder);
  return other === NAME ? undefined : replaced;
}

/** Removes the driver, also one that was set up by hand. Tells whether there was one. */
export async function uninstallDriver(folder: string): Promise<boolean> {
  await removeAttribute(folder);
  await git(folder, ['config', '--local', '--unset-all', 'merge.default', `^${NAME}$`], { allow: [5] });
  const { text } = await git(folder, ['config', '--local', '--get-regexp', `^merge\\.${NAME}\\.`], {
    allow: [1],
  });
  if (text) await git(folder, ['config', '--local', '--remove-section', `merge.${NAME}`]);
  return Boolean(text);
}

/** The shell script that git runs for each file that both sides changed. */
function driverCommand(program: readonly string[]): string {
  const words = program.map((word) => `'${word.replaceAll("'", "'\\''").replaceAll('%', '%%')}'`);
  const localHash = '"$(git hash-object --no-filters %A)"';
  return [
    // Git before 2.44 does not fill in the labels.
    'set -- %X %S %Y',
    'test "$1" != %%X || set -- local base remote',
    `before=${localHash}`,
    `${words.map((word) => `test -f ${word} && `).join('')}${words.join(' ')} merge-file %A %O %B --path %P ` +
      '--marker-size %L --label "$1" --label "$2" --label "$3" && exit',
    // If we are missing or failed, the file still holds the local side alone, with no marker to warn of that.
    `test "$before" = ${localHash} || exit 1`,
    'echo "Git merges a file that mergerace did not. If mergerace has moved, run: mergerace driver install" >&2',
    'git merge-file --marker-size=%L -L "$1" -L "$2" -L "$3" %A %O %B || exit 1',
  ].join('; ');
}

async function removeAttribute(folder: string): Promise<void> {
  const file = await gitPath(folder, 'info/attributes');
  const text = existsSync(file) ? readFileSync(file, 'latin1') : '';
  if (text.match(EVERY_FILE)) writeFileSync(file, text.replace(EVERY_FILE, ''), 'latin1');
}

/**
 * Unless `merge.<driver>.recursive` is set, git also calls a driver to merge several common ancestors into one
 * base, where a guess would hide a real conflict. It asks for markers that are two longer in such a call.
 */
export async function isMergeOfAncestors(path: string, markerSize: number): Promise<boolean> {
  return markerSize >= markerSizeOf(await attributesOf('.', path)) + 2;
}

/** For a driver that git has started: puts a branch's name in place of each label that names none. */
export async function branchLabels({ local, base, remote }: Labels): Promise<Labels> {
  if (local === 'local' || local === 'HEAD')
    local = (await git('.', ['symbolic-ref', '--short', '-q', 'HEAD'], { allow: [1] })).text.trim() || 'HEAD';
  if (remote === 'remote') remote = mergedHead()?.name ?? (await rebasedBranch()) ?? remote;
  return { local, base, remote };
}

/** `git merge` names what it merges in a variable `GITHEAD_<hash>`. Other commands tell a driver nothing. */
function mergedHead(): { commit: string; name?: string } | undefined {
  const variable = Object.keys(process.env).find((name) => /^GITHEAD_[0-9a-f]+$/.test(name));
  return variable ? { commit: variable.slice('GITHEAD_'.length), name: process.env[variable] } : undefined;
}

/** For a driver that git has started: what a side of the merge added to the repository. */
export async function addedInMerge(side: Side): Promise<AddedLines> {
  const remote = mergedHead()?.commit;
  const base = remote && (await git('.', ['merge-base', 'HEAD', remote], { allow: [1, 128] })).text.trim();
  return remote && base ? readAddedLines('.', base, side === 'local' ? 'HEAD' : remote) : new Map();
}

async function rebasedBranch(): Promise<string | undefined> {
  const file = await gitPath('.', 'rebase-merge/head-name');
  return existsSync(file) ? readFileSync(file, 'utf8').match(/^refs\/heads\/(.+)/)?.[1] : undefined;
}
