import type { Parser } from '@lezer/common';
import type { Lines } from '@mergerace/shared/merge/lines';
import { SIDES, type Side } from '@mergerace/shared/merge/merge';
import { ParsedFile } from '../code/parsed-file.ts';
import { printable } from '../code/printable.ts';
import { highlight, type Span } from '../code/syntax.ts';
import { type Range, wordMarks } from '../code/word-marks.ts';
import { type Block, isChangedIn, type PanelName } from './blocks.ts';
import type { Row } from './rows.ts';

/** A row, ready to be drawn. */
export interface StyledRow {
  /** Null in the later rows of a wrapped line. */
  number: number | null;
  indent: number;
  spans: Span[];
  marks: Range[];
}

/** `paging` is about a page a frame. Nothing can be read then, so rows get no colours and few line numbers. */
export type ScrollSpeed = 'still' | 'scrolling' | 'paging';

interface Highlights {
  spans: Span[][];
  marks: Range[][];
}

/** A file with more lines is parsed a little in each frame. Until that is done, each block is coloured on its own. */
const PARSED_AT_ONCE = 200;
const SLICE_MS = 4;

/** The syntax colours and word marks of one puzzle, worked out for a block when it first comes into view. */
export class Highlighter {
  readonly #parser: Parser | undefined;
  readonly #files = new Map<Side, ParsedFile>();
  readonly #highlights = new Map<PanelName, WeakMap<Lines, Highlights>>();
  #frame = 0;
  #drewRows = false;
  #isParsed = true;

  constructor(blocks: readonly Block[], parser: Parser | undefined, onChange: () => void) {
    this.#parser = parser;
    if (!parser) return;
    for (const side of SIDES)
      this.#files.set(
        side,
        new ParsedFile(
          blocks.flatMap((block) => printable(block[side])),
          parser,
        ),
      );

    const parseFor = (ms: number): boolean => {
      const deadline = performance.now() + ms;
      this.#isParsed = [...this.#files.values()].every((file) => file.advance(deadline));
      return this.#isParsed;
    };
    const parseMore = (): void => {
      // Parsing waits for a frame in which no row was drawn, to keep scrolling smooth.
      if (!this.#drewRows && parseFor(SLICE_MS)) {
        this.#highlights.clear();
        onChange();
      } else this.#frame = requestAnimationFrame(parseMore);
      this.#drewRows = false;
    };
    const length = blocks.reduce((sum, { local }) => sum + local.length, 0);
    if (length <= PARSED_AT_ONCE) parseFor(Number.POSITIVE_INFINITY);
    else {
      this.#isParsed = false;
      this.#frame = requestAnimationFrame(parseMore);
    }
  }

  style(block: Block, panel: PanelName, { line, from, to, indent }: Row, speed: ScrollSpeed): StyledRow {
    this.#drewRows = true;
    const number = from ? null : block.above[panel] + line + 1;
    // Colours that would take a parse wait for a frame that does not scroll.
    const isReady = this.#isParsed || this.#highlights.get(panel)?.has(block[panel]);
    if (speed === 'paging' || (speed === 'scrolling' && !isReady)) {
      const text = printable(block[panel])[line]?.slice(from, to) ?? '';
      return { number, indent, spans: [{ text, token: 'plain' }], marks: [] };
    }
    const { spans, marks } = this.#highlightsOf(block, panel);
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

  #highlightsOf(block: Block, panel: PanelName): Highlights {
    const known = this.#highlights.get(panel) ?? new WeakMap();
    const highlights = known.get(block[panel]) ?? {
      spans: this.#spansOf(block, panel),
      marks: isChangedIn(block, panel) ? wordMarks(printable(block.base), printable(block[panel])) : [],
    };
    this.#highlights.set(panel, known.set(block[panel], highlights));
    return highlights;
  }

  /** Only the sides are parsed. BASE and RESULT take each line's colours from a side that has that line. */
  #spansOf(block: Block, panel: PanelName): Span[][] {
    const lines = block[panel];
    if (panel !== 'local' && lines === block.local) return this.#highlightsOf(block, 'local').spans;
    let alone: Span[][] | undefined;
    const byItself = (): Span[][] => (alone ??= highlight(printable(lines), this.#parser));
    if (panel === 'local' || panel === 'remote')
      return this.#files.get(panel)?.spans(block.above[panel], lines.length) ?? byItself();

    const borrowed = new Map(
      SIDES.flatMap((side) =>
        block[side].map((text, line) => [text, this.#highlightsOf(block, side).spans[line]]),
      ),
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
    // Fewer spans are quicker to draw, so blank ones and those of one colour are joined.
    if (last && (last.token === token || !part.trim())) last.text += part;
    else if (part) parts.push({ text: part, token });
    offset += text.length;
  }
  return parts;
}
