import { CanvasSource, Texture } from 'pixi.js';
import type { Cell } from './ink.ts';
import { colour } from './theme.ts';

const MAX_STAMPS = 600;

type Pen = CanvasRenderingContext2D;

/** Text and shapes, each rasterised once at the screen's resolution and then reused as a texture. */
export class Stamps {
  /** In order of last use. */
  readonly #textures = new Map<string, Texture>();
  readonly #ruler = document.createElement('canvas').getContext('2d') as Pen;
  #edition = 0;

  measure(text: string, font: string): number {
    this.#ruler.font = font;
    return this.#ruler.measureText(text).width;
  }

  /** White, to be tinted. Cut off with an ellipsis past `maxWidth`. */
  text(text: string, font: string, height: number, maxWidth = Number.POSITIVE_INFINITY): Texture {
    return this.#get(`text ${font} ${height} ${maxWidth} ${text}`, () => {
      let shown = text;
      for (
        let kept = [...text];
        kept.length && this.measure(shown, font) > maxWidth;
        shown = `${kept.join('')}…`
      )
        kept = kept.slice(0, -1);
      return paint(this.measure(shown, font) + 1, height, font, (pen) =>
        pen.fillText(shown, 0, height / 2 + 1),
      );
    });
  }

  /** A row of code in its syntax colours, with its changed words marked. It starts `MARGIN` from the left. */
  code({ spans, marks }: Cell, markColour: string, font: string, height: number): Texture {
    const key = `code ${font} ${height} ${marks.length ? markColour + marks : ''} ${JSON.stringify(spans)}`;
    return this.#get(key, () => {
      const text = spans.map((span) => span.text).join('');
      const xAt = (offset: number): number => MARGIN + this.measure(text.slice(0, offset), font);
      return paint(xAt(text.length) + MARGIN, height, font, (pen) => {
        pen.fillStyle = `${markColour}4d`;
        for (const [from, to] of marks)
          pen.roundRect(xAt(from) - 1, 2, xAt(to) - xAt(from) + 2, height - 4, 3);
        pen.fill();
        let offset = 0;
        for (const span of spans) {
          const isMarked = marks.some(([from, to]) => from < offset + span.text.length && offset < to);
          pen.fillStyle = colour(isMarked && span.token === 'comment' ? 'text' : `code-${span.token}`);
          pen.fillText(span.text, xAt(offset), height / 2 + 1);
          offset += span.text.length;
        }
      });
    });
  }

  /** Stripes that join up from row to row. */
  hatch(width: number, height: number): Texture {
    return this.#get(`hatch ${width} ${height}`, () =>
      paint(width, height, '', (pen) => {
        pen.lineWidth = height / 6;
        for (let x = -height; x < width + height; x += height / 2) {
          pen.moveTo(x - height, 2 * height);
          pen.lineTo(x + 2 * height, -height);
        }
        pen.stroke();
      }),
    );
  }

  /** A disc, a pill or a rounded box; with `stroke`, only its outline. */
  shape(width: number, height: number, radius: number, stroke = 0): Texture {
    return this.#get(`shape ${width} ${height} ${radius} ${stroke}`, () =>
      paint(width, height, '', (pen) => {
        pen.lineWidth = stroke;
        pen.roundRect(stroke / 2, stroke / 2, width - stroke, height - stroke, radius);
        if (stroke) pen.stroke();
        else pen.fill();
      }),
    );
  }

  /** Makes every stamp anew from now on, for other colours or fonts. */
  renew(): void {
    this.#edition++;
  }

  /** Call between frames only: a texture on screen must not be destroyed. */
  trim(): void {
    for (const [key, texture] of this.#textures) {
      if (this.#textures.size <= MAX_STAMPS) return;
      this.#textures.delete(key);
      texture.destroy(true);
    }
  }

  #get(name: string, make: () => Texture): Texture {
    const key = `${this.#edition} ${devicePixelRatio} ${name}`;
    const texture = this.#textures.get(key) ?? make();
    this.#textures.delete(key);
    this.#textures.set(key, texture);
    return texture;
  }
}

export const MARGIN = 2;

function paint(width: number, height: number, font: string, draw: (pen: Pen) => void): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * devicePixelRatio);
  canvas.height = Math.ceil(height * devicePixelRatio);
  // Kept in main memory: reading a small accelerated canvas back for upload costs more than drawing it.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font, textBaseline: 'middle', fillStyle: '#fff', strokeStyle: '#fff' });
  // Ligatures would hide the difference between == and ===.
  pen.letterSpacing = '0.01px';
  draw(pen);
  return new Texture({ source: new CanvasSource({ resource: canvas, resolution: devicePixelRatio }) });
}
