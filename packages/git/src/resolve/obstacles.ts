import type { Unmerged } from '../repository/unmerged.ts';
import { Obstacle } from './text-file.ts';

/** Throws unless the index holds a conflict of plain content: both sides have a regular file. */
export async function checkStages(
  { path, base, local, remote }: Unmerged,
  wasRenamed: (path: string) => Promise<boolean>,
): Promise<void> {
  const modes = [base?.mode, local?.mode, remote?.mode];
  if (modes.includes('160000')) throw new Obstacle('submodule', 'It is a submodule.');
  if (modes.includes('120000')) throw new Obstacle('symlink', 'It is a symbolic link.');
  if (path.includes('\uFFFD')) throw new Obstacle('not-utf8', 'Its name is not UTF-8.');
  if (base && local && remote) return;

  // Two files that were moved to one name look like two that were added there.
  const alone = modes.filter(Boolean).length === 1;
  if (await wasRenamed(path)) throw new Obstacle('rename', 'A rename clashes with what the other side did.');
  if (alone)
    throw new Obstacle('rename', 'The sides disagree on its place: a rename, or a folder of its name.');
  if (!local || !remote) {
    const [deleter, changer] = local ? ['Remote', 'local'] : ['Local', 'remote'];
    throw new Obstacle('delete-modify', `${deleter} deleted it, and ${changer} changed it.`);
  }
  if (local.mode !== remote.mode)
    throw new Obstacle('mode', 'Both sides added it, but only one as executable.');
}

/** Throws if `.gitattributes` says that the file is not to be merged as the text that it seems. */
export function checkAttributes(attributes: ReadonlyMap<string, string>): void {
  const isOn = (name: string) => (attributes.get(name) ?? 'unset') !== 'unset';
  if (['unset', 'binary'].includes(attributes.get('merge') ?? ''))
    throw new Obstacle('binary', 'Its git attributes mark it as binary.');
  if (isOn('working-tree-encoding') && !/^utf-?8$/i.test(attributes.get('working-tree-encoding') ?? ''))
    throw new Obstacle('not-utf8', 'Its git attributes give it an encoding other than UTF-8.');
  // Git merges what a filter stores, such as a pointer or encrypted text, and not what the user sees.
  if (isOn('filter') || isOn('ident')) throw new Obstacle('filter', 'Git passes it through a filter.');
}
