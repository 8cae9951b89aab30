import type { Parser } from '@lezer/common';
import type { Lines } from '@mergerace/shared/merge/lines';
import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import { ParsedFile } from '../code/parsed-file.ts';
import { printable } from '../code/printable.ts';
import { highlight, type Span } from '../code/syntax.ts';
import { type Range, wordMarks } from '../code/word-marks.ts';
import type { Row } from './rows.ts';
import { type Block, isChangedIn, type PanelName } from './sheet.ts';

/** A row, ready to be drawn. */
export interface Cell {
  /** Null where a long line goes on. */
  number: number | null;
  indent: number;
  spans: Span[];
  marks: Range[];
}

/** At a page a frame nothing can be read, so rows get no colours and only every tenth its number. */
export type Pace = 'still' | 'scrolling' | 'rushing';

interface Inked {
  spans: Span[][];
  marks: Range[][];
}

/** Longer files are parsed a slice a frame, and until then each block is coloured by itself. */
const PARSED_AT_ONCE = 200;
const SLICE_MS = 4;

/** The syntax colours and word marks of one puzzle, worked out for a block when it first comes into view. */
export class Ink {
  readonly #parser: Parser | undefined;
  readonly #files = new Map<Side, ParsedFile>();
  readonly #inked = new Map<PanelName, WeakMap<Lines, Inked>>();
  #frame = 0;
  #busy = false;
  #isParsed = true;

  constructor(sheet: readonly Block[], parser: Parser | undefined, onChange: () => void) {
    this.#parser = parser;
    if (!parser) return;
    for (const side of SIDES)
      this.#files.set(
        side,
        new ParsedFile(
          sheet.flatMap((block) => printable(block[side])),
          parser,
        ),
      );

    const parseFor = (ms: number): boolean => {
      const deadline = performance.now() + ms;
      this.#isParsed = [...this.#files.values()].every((file) => file.advance(deadline));
      return this.#isParsed;
    };
    const goOn = (): void => {
      // A frame that is scrolling has enough to do.
      if (!this.#busy && parseFor(SLICE_MS)) {
        this.#inked.clear();
        onChange();
      } else this.#frame = requestAnimationFrame(goOn);
      this.#busy = false;
    };
    const length = sheet.reduce((sum, { local }) => sum + local.length, 0);
    if (length <= PARSED_AT_ONCE) parseFor(Number.POSITIVE_INFINITY);
    else {
      this.#isParsed = false;
      this.#frame = requestAnimationFrame(goOn);
    }
  }

  cellOf(block: Block, panel: PanelName, { line, from, to, indent }: Row, pace: Pace): Cell {
    this.#busy = true;
    const number = from ? null : block.above[panel] + line + 1;
    // Colours that would take a parse wait for a frame that does not scroll.
    const isAtHand = this.#isParsed || this.#inked.get(panel)?.has(block[panel]);
    if (pace === 'rushing' || (pace === 'scrolling' && !isAtHand)) {
      const text = printable(block[panel])[line]?.slice(from, to) ?? '';
      return { number, indent, spans: [{ text, token: 'plain' }], marks: [] };
    }
    const { spans, marks } = this.#inkOf(block, panel);
    return {
      number,
      indent,
      spans: sliceSpans(spans[line] ?? [], from, to),
      marks: (marks[line] ?? [])
        .map(([a, b]): Range => [Math.max(a, from) - from, Math.min(b, to) - from])
        .filter(([a, b]) => a < b),
    };
  }

  destroy(): void {
    cancelAnimationFrame(this.#frame);
  }

  #inkOf(block: Block, panel: PanelName): Inked {
    const known = this.#inked.get(panel) ?? new WeakMap();
    const inked = known.get(block[panel]) ?? {
      spans: this.#spansOf(block, panel),
      marks: isChangedIn(block, panel) ? wordMarks(printable(block.base), printable(block[panel])) : [],
    };
    this.#inked.set(panel, known.set(block[panel], inked));
    return inked;
  }

  /** Only the sides are parsed. BASE and RESULT take each line's colours from a side that has that line. */
  #spansOf(block: Block, panel: PanelName): Span[][] {
    const lines = block[panel];
    if (panel !== 'local' && lines === block.local) return this.#inkOf(block, 'local').spans;
    let alone: Span[][] | undefined;
    const byItself = (): Span[][] => (alone ??= highlight(printable(lines), this.#parser));
    if (panel === 'local' || panel === 'remote')
      return this.#files.get(panel)?.spans(block.above[panel], lines.length) ?? byItself();

    const borrowed = new Map(
      SIDES.flatMap((side) => block[side].map((text, line) => [text, this.#inkOf(block, side).spans[line]])),
    );
    return lines.map((text, line) => borrowed.get(text) ?? byItself()[line] ?? []);
  }
}

function sliceSpans(spans: Span[], from: number, to: number): Span[] {
  const parts: Span[] = [];
  let offset = 0;
  for (const { text, token } of spans) {
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    const last = parts.at(-1);
    // Each span is a call to draw, and a blank one has no colour of its own.
    if (last && (last.token === token || !part.trim())) last.text += part;
    else if (part) parts.push({ text: part, token });
    offset += text.length;
  }
  return parts;
}
