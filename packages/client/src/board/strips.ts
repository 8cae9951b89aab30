import type { Texture } from 'pixi.js';
import type { Cell } from './ink.ts';
import type { Metrics } from './panel.ts';
import { createSlate, type Slate } from './slate.ts';
import { colour } from './theme.ts';
import { BEYOND_ASCII } from './wrap.ts';

/** A strip's text starts this far from its left edge, to leave room for a word mark. */
export const MARGIN = 2;

/** Rows of code as textures. Making a canvas costs far more than drawing on one, so a row that leaves hands its canvas on. */
export class Strips {
  /** In order of last use. */
  readonly #strips = new Map<string, Slate & { frame: number }>();
  #format = '';
  #frame = 0;
  #metrics!: Metrics;
  #width = 0;

  /** Every strip on screen must be asked for again after this. */
  startFrame(metrics: Metrics, width: number, edition: number): void {
    const format = `${metrics.font} ${width} ${edition}`;
    if (format !== this.#format) this.clear();
    this.#format = format;
    this.#metrics = metrics;
    this.#width = width + MARGIN;
    this.#frame++;
  }

  /** The row in its syntax colours, with its changed words marked. */
  of(cell: Cell, markColour: string): Texture {
    let key = cell.marks.length ? markColour + cell.marks : '';
    for (const { token, text } of cell.spans) key += `\n${token} ${text}`;
    const { pen, texture } = this.#strips.get(key) ?? this.#paint(this.#blank(), cell, markColour);
    this.#strips.delete(key);
    this.#strips.set(key, { pen, texture, frame: this.#frame });
    return texture;
  }

  clear(): void {
    for (const { texture } of this.#strips.values()) texture.destroy(true);
    this.#strips.clear();
  }

  #blank(): Slate {
    const { font, rowHeight } = this.#metrics;
    const [oldest] = this.#strips;
    // What the last frame showed may be about to be asked for.
    if (!oldest || oldest[1].frame >= this.#frame - 1) {
      const slate = createSlate(this.#width, rowHeight);
      slate.pen.font = font;
      return slate;
    }
    const [key, slate] = oldest;
    this.#strips.delete(key);
    slate.pen.clearRect(0, 0, this.#width + 1, rowHeight + 1);
    return slate;
  }

  #paint(slate: Slate, { spans, marks }: Cell, markColour: string): Slate {
    const { pen, texture } = slate;
    const { rowHeight, charWidth } = this.#metrics;
    const line = spans.map(({ text }) => text).join('');
    const isAscii = !BEYOND_ASCII.test(line);
    const xAt = (offset: number): number =>
      MARGIN + (isAscii ? offset * charWidth : pen.measureText(line.slice(0, offset)).width);

    if (marks.length) {
      pen.fillStyle = `${markColour}4d`;
      pen.beginPath();
      for (const [from, to] of marks)
        pen.roundRect(xAt(from) - 1, 2, xAt(to) - xAt(from) + 2, rowHeight - 4, 3);
      pen.fill();
    }
    let end = 0;
    for (const { text, token } of spans) {
      const start = end;
      end += text.length;
      if (!text.trim()) continue;
      const isMarked = marks.some(([from, to]) => from < end && start < to);
      pen.fillStyle = colour(isMarked && token === 'comment' ? 'text' : `code-${token}`);
      pen.fillText(text, xAt(start), rowHeight / 2 + 1);
    }
    texture.source.update();
    return slate;
  }
}
