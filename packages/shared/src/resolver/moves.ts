import { diff } from '../merge/diff.ts';
import { indentLike, type Lines, sameLines } from '../merge/lines.ts';
import { otherSide, type Region, SIDES, type Side } from '../merge/merge.ts';
import { isBlank, statements, without } from './likeness.ts';

/** One end of a move of code that the other side edited. */
export interface Move {
  side: Side;
  /** What belongs at this end. */
  lines: Lines;
  origin: Region;
  destination: Region;
}

/** Unchanged lines around an edit, by which its new place is found. */
const MARGIN = 2;
/** A single line may well be written twice by chance. */
const MIN_STATEMENTS = 2;

/** Chunks whose lines one side moved whole, to one place that only it changed. Both ends are given. */
export function findMoves(regions: readonly Region[]): Map<Region, Move> {
  const moves = new Map<Region, Move>();
  for (const side of SIDES) {
    const other = otherSide(side);
    const origins = regions.filter((region) => region.kind === 'chunk' && isBlank(region[side]));
    if (!origins.length) continue;
    const written = regions
      .filter((region) => sameLines(region.base, region[other]))
      .flatMap((region) =>
        [...new Set(without(statements(region[side]), statements(region.base)))].map((line) => ({
          line,
          region,
        })),
      );
    const writers = Map.groupBy(written, ({ line }) => line);

    for (const origin of origins) {
      const moved = statements(origin.base);
      const only = moved.map((line) => writers.get(line)).find((found) => found?.length === 1);
      const destination = only?.[0]?.region;
      if (!destination || moves.has(destination) || moved.length < MIN_STATEMENTS) continue;
      if (without(moved, statements(destination[side])).length) continue;
      const lines = repeatEdit(origin.base, origin[other], destination[side]);
      if (!lines) continue;
      moves.set(origin, { side, lines: origin[side], origin, destination });
      moves.set(destination, { side, lines, origin, destination });
    }
  }
  return moves;
}

/** Makes in `target` the change that turned `before` into `after`, if it fits in exactly one place. */
function repeatEdit(before: Lines, after: Lines, target: Lines): Lines | undefined {
  const hunks = diff(before, after);
  const [first, last] = [hunks[0], hunks.at(-1)];
  if (!first || !last) return undefined;
  const [above, below] = [before.slice(0, first.from), before.slice(last.to)];
  // What was added beside the code is no part of it.
  if ((isBlank(above) && first.from === first.to) || (isBlank(below) && last.from === last.to))
    return undefined;

  const lead = isBlank(above) ? [] : above.slice(-MARGIN);
  const tail = isBlank(below) ? [] : below.slice(0, MARGIN);
  const old = [...lead, ...before.slice(first.from, last.to), ...tail];
  const now = [...lead, ...after.slice(first.afterFrom, last.afterTo), ...tail];
  const [at, again] = [...target.keys()].filter((start) =>
    old.every((line, offset) => line.trim() === target[start + offset]?.trim()),
  );
  if (at === undefined || again !== undefined) return undefined;
  const found = target.slice(at, at + old.length);
  if (!sameLines(found, old) && !sameLines(found, indentLike(old, found))) return undefined;
  return [
    ...target.slice(0, at),
    ...(sameLines(found, old) ? now : indentLike(now, found)),
    ...target.slice(at + old.length),
  ];
}

/** Turns the places to which edited code moved into chunks, since a resolution never changes the context. */
export function withMovesAsChunks(regions: readonly Region[]): Region[] {
  const moves = findMoves(regions);
  return regions.map((region) => {
    const { base, local, remote } = region;
    return moves.has(region) ? { kind: 'chunk', base, local, remote } : region;
  });
}
