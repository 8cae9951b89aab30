import type { Lines } from '../../merge/lines.ts';
import { toLines } from '../../merge/lines.ts';
import { lockFileOf } from '../../merge/lock-files.ts';
import { applyResolution, PICKS, type Pick, type Resolution } from '../../merge/resolution.ts';
import { Refusal } from '../../refusal.ts';
import type { Resolved } from '../key.ts';
import { type ConflictKind, isChoice, isInText, type MergedFile, type PlacedConflict } from '../puzzle.ts';
import { isDeleted } from './files.ts';

/** In a whole merge a player may also generate a lock file again, or give new texts for cleanly merged files. */
export type AnyResolution = Resolution | { regenerate: true } | { edits: { path: string; text: string }[] };

/** The picks that a kind of conflict offers. To pick a side that has deleted the file is to delete it. */
export function picksFor(kind: ConflictKind): readonly Pick[] {
  if (kind === 'rename/rename') return ['local', 'remote', 'both-local-first'];
  return isChoice(kind) ? ['local', 'remote'] : PICKS;
}

/** Whether the file can be deleted, and its edit carried to where the code went. */
export function canCarry(kind: ConflictKind): boolean {
  return kind === 'modify/delete' || kind === 'rename/delete';
}

/** Other files can be edited where that is part of the answer, and to fix any mistake. */
export function takesEdits(kind: ConflictKind, isFixing: boolean): boolean {
  return isFixing || kind === 'broken-tree' || canCarry(kind);
}

/** Whether git has merged a file, and left text that a player could change. */
export function isEditable(file: MergedFile): boolean {
  const isBinary = Object.values(file.versions ?? {}).some((version) => version?.binary);
  const isClean = file.conflicts.every(({ kind }) => kind === 'broken-tree');
  return file.versions !== undefined && isClean && !isBinary && !isDeleted(file) && !lockFileOf(file.path);
}

/** The chunk of a lock file that is generated again. */
export function regenerated(path: string): Lines {
  return [lockFileOf(path)?.command ?? ''];
}

/** What a resolution makes of a conflict. `earlier` is the try that is being fixed. Throws a `Refusal` if it is not on offer. */
export function resolvedBy(
  { kind, chunk, stop, file }: PlacedConflict,
  resolution: AnyResolution,
  earlier?: Resolved,
): Resolved {
  if ('regenerate' in resolution) {
    if (kind !== 'generated') throw new Refusal('no-such-choice');
    return { lines: regenerated(file.path) };
  }
  if (!('edits' in resolution)) {
    const isOffered = 'pick' in resolution ? picksFor(kind).includes(resolution.pick) : isInText(kind);
    if (!isOffered) throw new Refusal('no-such-choice');
    return { lines: applyResolution(chunk, resolution) };
  }
  if (!takesEdits(kind, earlier !== undefined)) throw new Refusal('no-such-choice');
  const edits = resolution.edits.map(({ path, text }) => {
    if (!stop.files.some((other) => other.path === path && isEditable(other)))
      throw new Refusal('not-clean-file');
    return { path, lines: toLines(text) };
  });
  return { lines: canCarry(kind) ? [] : (earlier?.lines ?? []), edits };
}
