import type { Parser } from '@lezer/common';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { highlight, type Span } from '../code/syntax.ts';
import { type Range, wordMarks } from '../code/word-marks.ts';
import type { Block, PanelName } from './sheet.ts';
import { hangOf, wrap } from './wrap.ts';

/** One row of one panel: a line, or part of a long one. */
export interface Cell {
  /** Null where a long line goes on. */
  number: number | null;
  indent: number;
  spans: Span[];
  marks: Range[];
}

/** A block with its place. It has the same height in every panel, so that rows line up. */
export interface Band {
  block: Block;
  top: number;
  height: number;
  /** By panel, from the top of the band. */
  cells: Map<PanelName, Cell[]>;
}

export function expandTabs(lines: Lines): Lines {
  return lines.map((line) => line.replaceAll('\t', '    '));
}

export function layOut(
  sheet: readonly Block[],
  panels: readonly PanelName[],
  columns: number,
  parser?: Parser,
): Band[] {
  const bands: Band[] = sheet.map((block) => ({ block, top: 0, height: 0, cells: new Map() }));
  for (const panel of panels) {
    const spans = highlight(expandTabs(sheet.flatMap((block) => block[panel])), parser);
    let number = 0;
    for (const { block, cells } of bands) {
      const lines = expandTabs(block[panel]);
      const changed = panel !== 'base' && panel !== 'result' && !sameLines(block.base, block[panel]);
      const marks = changed ? wordMarks(expandTabs(block.base), lines) : [];
      cells.set(
        panel,
        lines.flatMap((line, index) =>
          toCells(line, spans[number] ?? [], marks[index] ?? [], ++number, columns),
        ),
      );
    }
  }

  let top = 0;
  for (const band of bands) {
    band.top = top;
    band.height = Math.max(
      band.block.chunk ? 1 : 0,
      ...[...band.cells.values()].map((cells) => cells.length),
    );
    top += band.height;
  }
  return bands;
}

function toCells(line: string, spans: Span[], marks: Range[], number: number, columns: number): Cell[] {
  return wrap(line, columns).map(([from, to]) => ({
    number: from ? null : number,
    indent: from ? hangOf(line, columns) : 0,
    spans: sliceSpans(spans, from, to),
    marks: marks
      .map(([a, b]): Range => [Math.max(a, from) - from, Math.min(b, to) - from])
      .filter(([a, b]) => a < b),
  }));
}

function sliceSpans(spans: Span[], from: number, to: number): Span[] {
  let offset = 0;
  return spans.flatMap(({ text, token }) => {
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += text.length;
    return part ? [{ text: part, token }] : [];
  });
}
