import type { Lines } from '@mergerace/shared/merge/lines';
import { printable } from '../code/printable.ts';
import type { Block, PanelName } from './blocks.ts';
import { hangingIndent, wrap } from './wrap.ts';

/** One row of one panel: a line of its block, or part of a long one. */
export interface Row {
  line: number;
  from: number;
  to: number;
  indent: number;
}

/** A block with its place. It has the same height in every panel, so that rows line up. */
export interface Band {
  block: Block;
  top: number;
  height: number;
  /** By panel, from the top of the band. */
  rows: Map<PanelName, Row[]>;
}

/** A move changes one chunk, and the rest of a long file need not be wrapped again. */
const wrapped = new WeakMap<Lines, { columns: number; rows: Row[] }>();

function rowsOf(lines: Lines, columns: number): Row[] {
  const known = wrapped.get(lines);
  if (known?.columns === columns) return known.rows;
  const rows = printable(lines).flatMap((text, line) =>
    wrap(text, columns).map(([from, to]) => ({
      line,
      from,
      to,
      indent: from ? hangingIndent(text, columns) : 0,
    })),
  );
  wrapped.set(lines, { columns, rows });
  return rows;
}

export function layOut(blocks: readonly Block[], panels: readonly PanelName[], columns: number): Band[] {
  let bottom = 0;
  return blocks.map((block) => {
    const rows = new Map(panels.map((panel) => [panel, rowsOf(block[panel], columns)]));
    const height = Math.max(
      block.chunk || block.hidden ? 1 : 0,
      ...[...rows.values()].map(({ length }) => length),
    );
    bottom += height;
    return { block, top: bottom - height, height, rows };
  });
}
