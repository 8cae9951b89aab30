import type { Texture } from 'pixi.js';
import { createSlate, type Pen } from './slate.ts';

const MAX_STAMPS = 600;

/** Text and shapes in white, to be tinted. Each is rasterised once at the screen's resolution. */
export class Stamps {
  /** Changes when all that was drawn before is out of date. */
  edition = 0;
  readonly #textures = new Map<string, Texture>();
  readonly #ruler = document.createElement('canvas').getContext('2d') as Pen;
  #density = devicePixelRatio;
  #stale = false;

  /** Has every stamp made anew, for other colours or fonts. */
  renew(): void {
    this.#stale = true;
  }

  /** Every stamp on screen must be asked for again after this. */
  startFrame(): void {
    if (!this.#stale && this.#density === devicePixelRatio && this.#textures.size <= MAX_STAMPS) return;
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
    this.#density = devicePixelRatio;
    this.#stale = false;
    this.edition++;
  }

  measure(text: string, font: string): number {
    this.#ruler.font = font;
    return this.#ruler.measureText(text).width;
  }

  /** Cut off with an ellipsis past `maxWidth`. */
  text(text: string, font: string, height: number, maxWidth = Number.POSITIVE_INFINITY): Texture {
    const key = `text ${font} ${height} ${maxWidth} ${text}`;
    const known = this.#textures.get(key);
    if (known) return known;
    const kept = [...text];
    let shown = text;
    while (this.measure(shown, font) > maxWidth && kept.pop()) shown = `${kept.join('')}…`;
    return this.#get(key, this.measure(shown, font) + 1, height, (pen) => {
      pen.font = font;
      pen.fillText(shown, 0, height / 2 + 1);
    });
  }

  /** Stripes that join up from row to row. */
  hatch(width: number, height: number): Texture {
    return this.#get(`hatch ${width} ${height}`, width, height, (pen) => {
      pen.lineWidth = height / 6;
      for (let x = -height; x < width + height; x += height / 2) {
        pen.moveTo(x - height, 2 * height);
        pen.lineTo(x + 2 * height, -height);
      }
      pen.stroke();
    });
  }

  /** A disc or a pill. */
  pill(width: number, height: number): Texture {
    return this.#get(`pill ${width} ${height}`, width, height, (pen) => {
      pen.roundRect(0, 0, width, height, height / 2);
      pen.fill();
    });
  }

  /** A line of commits, `gap` apart: discs, or rings for those that are still to come. */
  commits(count: number, gap: number, size: number, filled: boolean): Texture {
    return this.#get(`commits ${count} ${gap} ${size} ${filled}`, (count - 1) * gap + size, size, (pen) => {
      const radius = size / 2;
      pen.lineWidth = size > 8 ? 2 : 1;
      for (let commit = 0; commit < count; commit++) {
        const x = radius + commit * gap;
        if (commit) pen.fillRect(x - gap + radius, radius - 0.5, gap - size, 1);
        pen.beginPath();
        pen.arc(x, radius, radius - pen.lineWidth / 2, 0, 2 * Math.PI);
        pen.stroke();
        if (filled) pen.fill();
      }
    });
  }

  #get(key: string, width: number, height: number, draw: (pen: Pen) => void): Texture {
    const known = this.#textures.get(key);
    if (known) return known;
    const { pen, texture } = createSlate(width, height);
    draw(pen);
    this.#textures.set(key, texture);
    return texture;
  }
}
