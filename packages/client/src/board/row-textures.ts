import type { Texture } from 'pixi.js';
import { EAST_ASIAN } from '../code/columns.ts';
import { type CanvasTexture, createCanvasTexture, drawText } from './canvas-texture.ts';
import type { StyledRow } from './highlighter.ts';
import type { Metrics } from './theme.ts';
import { colour } from './theme.ts';
import { BEYOND_ASCII } from './wrap.ts';

/** A row's text starts this far from its left edge, to leave room for a word mark. */
export const MARGIN = 2;
/** A ligature would hide the difference between == and ===, and not every canvas can turn ligatures off. */
const BETWEEN_SYMBOLS = /(?<=[!-/:-@[-`{-~])(?=[!-/:-@[-`{-~])/;

/** Each of these is narrower than its two columns, so it is placed by itself. */
const EACH_EAST_ASIAN = new RegExp(`(${EAST_ASIAN.source}\\p{M}*)`, 'u');

/** Rows of code as textures. Making a canvas costs far more than drawing on one, so canvases are reused. */
export class RowTextures {
  /** In order of last use. */
  readonly #rows = new Map<string, CanvasTexture & { frame: number }>();
  #format = '';
  #frame = 0;
  #metrics!: Metrics;
  #width = 0;

  /** May destroy all textures, so the frame must ask for each one that it shows. */
  startFrame(metrics: Metrics, width: number, version: number): void {
    const format = `${metrics.font} ${width} ${version}`;
    if (format !== this.#format) this.clear();
    this.#format = format;
    this.#metrics = metrics;
    this.#width = width + MARGIN;
    this.#frame++;
  }

  /** The row in its syntax colours, with its changed words marked. */
  of(styled: StyledRow, markColour: string): Texture {
    let key = styled.marks.length ? markColour + styled.marks : '';
    for (const { token, text } of styled.spans) key += `\n${token} ${text}`;
    const { context, texture } = this.#rows.get(key) ?? this.#paint(this.#blank(), styled, markColour);
    this.#rows.delete(key);
    this.#rows.set(key, { context, texture, frame: this.#frame });
    return texture;
  }

  clear(): void {
    for (const { texture } of this.#rows.values()) texture.destroy(true);
    this.#rows.clear();
  }

  #blank(): CanvasTexture {
    const { font, rowHeight } = this.#metrics;
    const [oldest] = this.#rows;
    // A row of the last frame may still be needed in this one, so its canvas is not taken.
    if (!oldest || oldest[1].frame >= this.#frame - 1) {
      const canvas = createCanvasTexture(this.#width, rowHeight);
      canvas.context.font = font;
      return canvas;
    }
    const [key, canvas] = oldest;
    this.#rows.delete(key);
    canvas.context.clearRect(0, 0, this.#width + 1, rowHeight + 1);
    return canvas;
  }

  #paint(canvas: CanvasTexture, { spans, marks }: StyledRow, markColour: string): CanvasTexture {
    const { context, texture } = canvas;
    const { rowHeight, charWidth } = this.#metrics;
    const line = spans.map(({ text }) => text).join('');
    const isAscii = !BEYOND_ASCII.test(line);
    const widthOf = (text: string): number =>
      text
        .split(EACH_EAST_ASIAN)
        .reduce((sum, run, index) => sum + (index % 2 ? 2 * charWidth : context.measureText(run).width), 0);
    const xAt = (offset: number): number =>
      MARGIN + (isAscii ? offset * charWidth : widthOf(line.slice(0, offset)));

    if (marks.length) {
      context.fillStyle = `${markColour}4d`;
      context.beginPath();
      for (const [from, to] of marks)
        context.roundRect(xAt(from) - 1, 2, xAt(to) - xAt(from) + 2, rowHeight - 4, 3);
      context.fill();
    }
    let end = 0;
    for (const { text, token } of spans) {
      const start = end;
      end += text.length;
      if (!text.trim()) continue;
      const isMarked = marks.some(([from, to]) => from < end && start < to);
      context.fillStyle = colour(isMarked && token === 'comment' ? 'text' : `code-${token}`);
      let offset = start;
      const pieces = text.split(BETWEEN_SYMBOLS);
      for (const piece of isAscii
        ? pieces
        : pieces.flatMap((each) => each.split(EACH_EAST_ASIAN).filter(Boolean))) {
        drawText(context, piece, xAt(offset), rowHeight / 2 + 1);
        offset += piece.length;
      }
    }
    texture.source.update();
    return canvas;
  }
}
