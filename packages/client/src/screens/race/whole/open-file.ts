import { byIdentity } from '@mergerace/shared/by-identity';
import { chunksAtPath } from '@mergerace/shared/match/one-file';
import type { ChunkView, View } from '@mergerace/shared/match/view';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Side, versionOf } from '@mergerace/shared/merge/merge';
import { isChoice, versionsOf } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../i18n/whole.ts';
import { UNTOUCHED } from '../untouched.ts';

/** The file of a whole merge that is on screen. */
export interface OpenFile {
  file: FileView;
  /** In the order of the list: those with a conflict first. */
  files: FileView[];
  /** The view, as if this file were the whole puzzle. */
  view: View;
  /** The file of the current conflict, if that is another. */
  awaited: FileView | undefined;
  open(file: FileView): void;
  /** Opens a later file, or with a negative number an earlier one. */
  step(by: number): void;
}

/** Each new conflict opens its own file. Until the next, the player can open any. */
export function useOpenFile(view: View): OpenFile | undefined {
  const { puzzle, current, judged } = view;
  const moment = `${view.pr} ${view.rebase?.stop} ${current} ${view.chunks[current ?? -1]?.missed.length}`;
  const [choice, choose] = useState({ moment: '', path: '' });
  const files = useMemo(() => inListOrder(puzzle), [puzzle]);
  const at = (path: string | undefined): FileView | undefined => files.find((file) => file.path === path);
  const ofChunk = (index: number | null): FileView | undefined =>
    at(view.chunks[index ?? -1]?.edits?.[0]?.path) ?? at(puzzle.places?.[index ?? -1]?.path);
  const own = at(puzzle.places?.[current ?? -1]?.path);
  const file =
    (choice.moment === moment ? at(choice.path) : undefined) ??
    own ??
    ofChunk(current ?? judged) ??
    (current === null ? undefined : files.find(({ isEditable }) => isEditable)) ??
    files[0];
  const shown = useMemo(() => file && viewOfFile(view, file), [view, file]);
  if (!file || !shown) return undefined;

  const open = ({ path }: FileView): void => choose({ moment, path });
  const step = (by: number): void => open(files.at((files.indexOf(file) + by) % files.length) as FileView);
  return { file, files, view: shown, awaited: own === file ? undefined : own, open, step };
}

/** Conflicts in the order of play, then what the merge brings, what local has changed, and the rest. */
function inListOrder({ files = [], places = [] }: PuzzleView): FileView[] {
  const rank = (file: FileView): number =>
    file.kind
      ? places.findIndex(({ path }) => path === file.path)
      : places.length + (isUntouchedBy(file, 'remote') ? 1 + Number(isUntouchedBy(file, 'local')) : 0);
  return files.toSorted((a, b) => rank(a) - rank(b));
}

/** What one side did to a file. */
export function actOf(
  { paths, regions, bytes }: FileView,
  side: Side,
): 'deleted' | 'absent' | 'added' | 'both' | 'renamed' | 'edited' | 'unchanged' {
  if (!paths[side]) return paths.base ? 'deleted' : 'absent';
  if (!paths.base) return 'added';
  const isEdited = bytes
    ? bytes[side] !== bytes.base
    : !sameLines(versionOf(regions, 'base'), versionOf(regions, side));
  if (paths[side] !== paths.base) return isEdited ? 'both' : 'renamed';
  return isEdited ? 'edited' : 'unchanged';
}

export function isUntouchedBy(file: FileView, side: Side): boolean {
  return ['unchanged', 'absent'].includes(actOf(file, side));
}

/** What the player's latest answers have made of a file that git merged. */
export function editedLines({ chunks }: View, path: string): { lines: Lines; by: ChunkView } | undefined {
  return chunks
    .flatMap((by) => by.edits?.filter((edit) => edit.path === path).map(({ lines }) => ({ lines, by })) ?? [])
    .at(-1);
}

/** Whether a file is shown in words and pictures, and not line by line. */
export function isDescribed({ kind, bytes }: FileView): boolean {
  return bytes !== undefined || isChoice(kind ?? undefined);
}

/** A file that git merged is shown and edited as a broken merge is: as one chunk. Kept, as the board keeps its work by these. */
const regionsOf = byIdentity((file: FileView): PuzzleView['regions'] =>
  isDescribed(file) ? [] : file.kind ? file.regions : [{ kind: 'chunk', ...versionsOf(file) }],
);

function viewOfFile(view: View, file: FileView): View {
  const { puzzle, rebase } = view;
  const count = rebase?.fates
    .slice(0, rebase.stop)
    .filter((fate) => fate === 'applied' || fate === 'resolved').length;
  const local = count
    ? { ...puzzle.local, message: t('on-top', { message: puzzle.local.message, count }) }
    : puzzle.local;
  const isClean = !file.kind && !isDescribed(file);
  const own: PuzzleView = {
    ...puzzle,
    path: file.path,
    local,
    regions: regionsOf(file),
    kind: isClean ? 'broken' : 'conflict',
    places: undefined,
    files: undefined,
  };
  if (isClean) {
    const { lines = null, by } = editedLines(view, file.path) ?? {};
    const chunk = { ...UNTOUCHED, lines, status: by?.status ?? 'unresolved', proposal: mergedLines(file) };
    return { ...view, puzzle: own, chunks: [chunk], current: null, judged: null };
  }
  const numbers = chunksAtPath(puzzle, file.path);
  const inFile = (index: number | null): number | null =>
    index !== null && numbers.includes(index) ? numbers.indexOf(index) : null;
  return {
    ...view,
    puzzle: own,
    chunks: numbers.map((index) => view.chunks[index] as ChunkView),
    current: inFile(view.current),
    judged: inFile(view.judged),
  };
}
