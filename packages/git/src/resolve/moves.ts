import { chunksOf, otherSide, SIDES, type Side } from '@mergerace/shared/merge/merge';
import { without } from '@mergerace/shared/resolver/likeness';
import type { Fault } from '@mergerace/shared/resolver/verify/fault';
import { type AddedLines, findMove } from '../repository/moved-code.ts';
import type { Outcome } from './outcome.ts';

/** Where one side has edited code that the other moved to another file, says where it went. */
export async function findMovedCode(
  path: string,
  { regions, unsure }: Outcome,
  addedBy: (side: Side) => Promise<AddedLines>,
): Promise<Fault[]> {
  const faults: Fault[] = [];
  const added: Partial<Record<Side, AddedLines>> = {};
  for (const [index, chunk] of chunksOf(regions).entries()) {
    for (const side of unsure.has(index) ? SIDES : []) {
      const removed = without(chunk.base, chunk[side]);
      if (chunk[side].length >= removed.length) continue;
      added[side] ??= await addedBy(side);
      const place = findMove(removed, path, added[side]);
      if (!place) continue;
      const reason =
        `This code was moved by ${side} to ${place.path}, line ${place.line}. ` +
        `What ${otherSide(side)} changed in it may belong there.`;
      faults.push({ kind: 'moved', chunk: index, reason });
    }
  }
  return faults;
}
