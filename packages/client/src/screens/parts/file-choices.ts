import { sameLines } from '@mergerace/shared/merge/lines';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import { type Chunk, SIDES } from '@mergerace/shared/merge/merge';
import type { Resolved } from '@mergerace/shared/puzzle/key';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { canCarry, regenerated } from '@mergerace/shared/puzzle/whole/choices';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import { shellPath } from '@mergerace/shared/shell';
import { listOf } from '../../i18n/catalog.ts';
import { t } from '../../i18n/whole.ts';

export interface NamedChoice {
  name: string;
  /** What it is in a terminal. */
  commands: string[];
}

const git = (verb: string, paths: string[]): string[] =>
  paths.length ? [`git ${verb} ${paths.map(shellPath).join(' ')}`] : [];

/** What a resolution of a file conflict, or an edit of other files, is called. */
export function nameChoice(
  { kind, path, paths, ...commits }: Place,
  chunk: Chunk,
  { lines, edits }: Resolved,
): NamedChoice {
  const choice = (key: string, commands: string[], values = {}): NamedChoice => ({
    name: t('choice', { choice: key, path, branch: '', ...values }),
    commands,
  });
  if (edits) {
    const edited = edits.map((edit) => edit.path);
    return canCarry(kind)
      ? choice('carry', [...git('rm', [path]), ...git('add', edited)])
      : choice('edit', git('add', edited), { path: listOf(edited) });
  }
  if (kind === 'generated' && sameLines(lines, regenerated(path)))
    return choice('regenerate', [
      ...git('checkout --ours', [path]),
      lockFileOf(path)?.command ?? '',
      ...git('add', [path]),
    ]);

  const kept = SIDES.filter((side) => lines.includes(chunk[side][0] as string));
  const [side] = kept;
  if (!side) return choice('delete', git('rm', [path]));
  if (canCarry(kind)) return choice('keep', git('add', [path]));
  if (kind !== 'rename/rename')
    return choice(
      'take',
      [...git(`checkout --${side === 'local' ? 'ours' : 'theirs'}`, [path]), ...git('add', [path])],
      commits[side],
    );
  const names = (isKept: boolean): string[] =>
    SIDES.filter((other) => kept.includes(other) === isKept).map((other) => paths[other] as string);
  return choice(
    kept.length > 1 ? 'both' : 'name',
    [...git('add', names(true)), ...git('rm', [path, ...names(false)])],
    { path: paths[side] },
  );
}

/** A conflict of a whole merge goes by its file, and by its number there if the file has several. */
export function namePlace({ places = [] }: PuzzleView, index: number): string {
  const { path = '', remote } = places[index] ?? {};
  const inFile = [...places.keys()].filter(
    (other) => places[other]?.path === path && places[other].remote.message === remote?.message,
  );
  return path
    ? t('place', { path, number: inFile.length > 1 ? inFile.indexOf(index) + 1 : 0 })
    : t('whole-tree');
}
