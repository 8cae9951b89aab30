import { realpathSync, statSync } from 'node:fs';
import { InputError } from '@mergerace/shared/input-error';
import { type GitOptions, git, requireGitVersion, withoutGitVariables } from '../repository/run.ts';

/**
 * Copies a repository into a new bare one, with none of its settings or hooks. Borrowing its objects
 * would be cheaper, but git touches the files of borrowed objects.
 */
export async function copyRepository(source: string, copy: string): Promise<void> {
  // `merge-tree --stdin` came with this version.
  await requireGitVersion(2, 39, 'import');
  if (!statSync(source, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(
      `${source} is not a folder. Import reads a repository on this machine: clone it first.`,
    );

  // The user's own settings stay, as they say which repositories are safe to read.
  const run = (args: string[], allow?: GitOptions['allow']) =>
    git(source, args, { env: withoutGitVariables(), allow });
  const facts = await run(['rev-parse', '--is-shallow-repository', '--show-prefix']).catch((error: Error) => {
    throw /not a git repository/.test(error.message)
      ? new InputError(`${source} is not a git repository.`)
      : error;
  });
  const [shallow, prefix] = facts.text.split('\n');
  if (prefix)
    throw new InputError(
      `${source} is not a git repository, but a folder inside one. Name the repository, and add --path ${prefix}`,
    );
  if (shallow === 'true')
    throw new InputError(
      `${source} is a shallow clone, without the history to replay. Run: git fetch --unshallow`,
    );
  if (
    (
      await run(
        ['config', '--get-regexp', String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`],
        [1],
      )
    ).text
  )
    throw new InputError(
      `${source} is a partial clone, without the files of old commits. Clone it without --filter.`,
    );
  if ((await run(['rev-parse', '--quiet', '--verify', 'HEAD'], [1])).status)
    throw new InputError(`${source} has no merges: its current branch has no commits.`);

  const options = ['--bare', '--no-hardlinks', '--dissociate', '--single-branch', '--no-tags', '--template='];
  await run([
    '-c',
    'core.hooksPath=/dev/null',
    'clone',
    '--quiet',
    ...options,
    '--',
    realpathSync(source),
    copy,
  ]);
}
