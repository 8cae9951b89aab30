import { parse } from 'node:path/posix';
import { toText } from '@mergerace/shared/merge/lines';
import {
  assemble,
  chunksOf,
  merge,
  otherSide,
  SIDES,
  type Side,
  versionOf,
} from '@mergerace/shared/merge/merge';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { type AnyResolution, canCarry } from '@mergerace/shared/puzzle/whole/choices';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import { DEPTHS, type Depth } from '@mergerace/shared/resolver/suggestion';

export interface FileChoice {
  resolution: AnyResolution;
  strategy: string;
}

/** What the AI would try for a conflict that is no chunk of text, the likeliest first. It has a player's view, and no more. */
export function fileChoices(
  { files = [], places, source }: PuzzleView,
  index: number,
  depths: readonly Depth[],
): FileChoice[] {
  const file = files.find(({ path }) => path === places?.[index]?.path);
  const sides = SIDES.map((pick): FileChoice => ({ resolution: { pick }, strategy: 'next-untried-pick' }));
  // It cannot find what a clean merge has broken, and it knows nothing of what an image shows.
  if (!file?.kind || file.kind === 'binary') return sides;

  const readsOtherFiles = depths.length > 1;
  if (file.kind === 'generated') {
    const regenerate: FileChoice = { resolution: { regenerate: true }, strategy: 'regenerate' };
    return readsOtherFiles ? [regenerate] : [...sides.slice(0, 1), regenerate];
  }
  if (!readsOtherFiles) return sides;
  const others = files.filter((other) => other !== file);
  const carried =
    canCarry(file.kind) && depths.length === DEPTHS.length && source !== 'imported'
      ? carrying(file, others)
      : [];
  const best = likelierSide(file, others);
  return [
    ...carried,
    ...[best, otherSide(best)].map(
      (pick): FileChoice => ({ resolution: { pick }, strategy: 'named-by-other-files' }),
    ),
  ];
}

/** The side whose name for the file the other files still use, or else one that has deleted it. */
function likelierSide({ paths }: FileView, others: FileView[]): Side {
  const text = toText(
    others.flatMap(({ regions }) => assemble(regions, ({ local, remote }) => [...local, ...remote])),
  );
  const imports = text
    .split('\n')
    .filter((line) => /\b(import|require|from)\b/.test(line))
    .flatMap((line) => line.split(/[^\w-]+/));
  const isUsed = (side: Side): boolean => imports.includes(parse(paths[side] ?? '').name || '.');
  return SIDES.find(isUsed) ?? SIDES.find((side) => !paths[side]) ?? 'local';
}

/** Makes the edit in a file to which the deleting side has moved the code, if it applies there cleanly. */
function carrying(file: FileView, others: FileView[]): FileChoice[] {
  const editor = file.paths.local ? 'local' : 'remote';
  const [base, remote] = [versionOf(file.regions, 'base'), versionOf(file.regions, editor)];
  return others.flatMap((other) => {
    const local = other.isEditable ? mergedLines(other) : [];
    const regions = merge({ base, local, remote });
    const text = toText(mergedLines({ regions }));
    return other.isEditable && !chunksOf(regions).length && text !== toText(local)
      ? [{ resolution: { edits: [{ path: other.path, text }] }, strategy: 'moved-code' }]
      : [];
  });
}
