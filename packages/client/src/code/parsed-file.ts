import type { Parser, PartialParse, Tree } from '@lezer/common';
import type { Lines } from '@mergerace/shared/merge/lines';
import { type Span, spansIn } from './syntax.ts';

/** A file that is parsed a little at a time. Only the whole of it tells whether a line is inside a comment. */
export class ParsedFile {
  readonly #text: string;
  readonly #lineStarts = [0];
  readonly #parse: PartialParse;
  #tree: Tree | null = null;

  constructor(lines: Lines, parser: Parser) {
    this.#text = lines.join('\n');
    for (const { length } of lines) this.#lineStarts.push((this.#lineStarts.at(-1) as number) + length + 1);
    this.#parse = parser.startParse(this.#text);
  }

  /** Parses until the clock reads `deadline`, and says whether it has finished. */
  advance(deadline: number): boolean {
    while (!this.#tree && performance.now() < deadline) this.#tree = this.#parse.advance();
    return this.#tree !== null;
  }

  /** The colours of `count` lines, or undefined until the parse has finished. */
  spans(first: number, count: number): Span[][] | undefined {
    const [from = 0, end = 1] = [this.#lineStarts[first], this.#lineStarts[first + count]];
    return this.#tree ? spansIn(this.#text, this.#tree, from, end - 1) : undefined;
  }
}
