import type { Lines } from '../merge/lines.ts';
import { otherSide, SIDES, type Side, type Versions } from '../merge/merge.ts';
import { align } from './align.ts';
import { depthOf, followIndent } from './indentation.ts';
import { located, type Part } from './part.ts';

type Piece = Record<keyof Versions, string[]>;

/**
 * Cuts a chunk into the smallest pieces that can be resolved separately: a line that both sides kept,
 * what they added between two such lines, or a block that a side deleted or rewrote.
 */
export function cutIntoPieces({ base, local, remote, at }: Part): Part[] {
  const aligned = { local: align(base, local), remote: align(base, remote) };
  const kept = (side: Side, index: number): Lines => aligned[side].kept[index] ?? [];
  const dropped = (side: Side, index: number): boolean => index in base && !kept(side, index).length;
  const pieces: Piece[] = [];
  const begin = (): Piece => {
    const piece = { base: [], local: [], remote: [] };
    pieces.push(piece);
    return piece;
  };

  let previous = begin();
  for (let index = 0; index <= base.length; index++) {
    const inBlock = SIDES.some((side) => dropped(side, index - 1) && dropped(side, index));
    const [gap, next] = inBlock ? [previous, previous] : [begin(), begin()];
    const neighbour = Math.max(index - 1, 0);
    for (const side of SIDES) {
      const other = otherSide(side);
      const added = aligned[side].added[index] ?? [];
      // New lines go with the lines that they replace, or with the deleted block that they are nested in.
      const nested = added.length && dropped(other, index - 1) && depthOf(added) > depthOf(previous.base);
      const home = dropped(side, index) ? next : nested ? previous : gap;
      const moves = home === gap && !inBlock && !aligned[other].added[index]?.length;
      const lines = moves
        ? followIndent(
            added,
            base.slice(neighbour, neighbour + 1),
            kept(side, neighbour),
            kept(other, neighbour),
          )
        : added;
      for (const line of lines) home[side].push(line);
      next[side].push(...kept(side, index));
    }
    next.base.push(...base.slice(index, index + 1));
    previous = next;
  }
  return located(
    pieces.filter((piece) => Object.values(piece).some((lines) => lines.length)),
    at,
  );
}
