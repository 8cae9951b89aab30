import type { Texture } from 'pixi.js';
import { createCanvasTexture, drawText } from './canvas-texture.ts';

const MAX_TEXTURES = 600;

/** Text and shapes in white, to be tinted. Each is rasterised once at the screen's resolution. */
export class TextureCache {
  /** Changes when all that was drawn before is out of date. */
  version = 0;
  readonly #textures = new Map<string, Texture>();
  readonly #measuring = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  #density = devicePixelRatio;
  #stale = false;

  /** The next frame draws every texture again, as new colours or fonts require. */
  invalidate(): void {
    this.#stale = true;
  }

  /** May destroy all textures, so the frame must ask for each one that it shows. */
  startFrame(): void {
    if (!this.#stale && this.#density === devicePixelRatio && this.#textures.size <= MAX_TEXTURES) return;
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
    this.#density = devicePixelRatio;
    this.#stale = false;
    this.version++;
  }

  measure(text: string, font: string): number {
    this.#measuring.font = font;
    return this.#measuring.measureText(text).width;
  }

  /** Cut off with an ellipsis past `maxWidth`. */
  text(text: string, font: string, height: number, maxWidth = Number.POSITIVE_INFINITY): Texture {
    const key = `text ${font} ${height} ${maxWidth} ${text}`;
    const known = this.#textures.get(key);
    if (known) return known;
    const kept = [...text];
    let shown = text;
    while (this.measure(shown, font) > maxWidth && kept.pop()) shown = `${kept.join('')}…`;
    return this.#get(key, this.measure(shown, font) + 1, height, (context) => {
      context.font = font;
      drawText(context, shown, 0, height / 2 + 1);
    });
  }

  /** Stripes that join up from row to row. */
  hatch(width: number, height: number): Texture {
    return this.#get(`hatch ${width} ${height}`, width, height, (context) => {
      context.lineWidth = height / 6;
      for (let x = -height; x < width + height; x += height / 2) {
        context.moveTo(x - height, 2 * height);
        context.lineTo(x + 2 * height, -height);
      }
      context.stroke();
    });
  }

  /** A disc or a pill. */
  pill(width: number, height: number): Texture {
    return this.#get(`pill ${width} ${height}`, width, height, (context) => {
      context.roundRect(0, 0, width, height, height / 2);
      context.fill();
    });
  }

  /** A line of commits, `gap` apart: discs, or rings for those that are still to come. */
  commits(count: number, gap: number, size: number, filled: boolean): Texture {
    return this.#get(
      `commits ${count} ${gap} ${size} ${filled}`,
      (count - 1) * gap + size,
      size,
      (context) => {
        const radius = size / 2;
        context.lineWidth = size > 8 ? 2 : 1;
        for (let commit = 0; commit < count; commit++) {
          const x = radius + commit * gap;
          if (commit) context.fillRect(x - gap + radius, radius - 0.5, gap - size, 1);
          context.beginPath();
          context.arc(x, radius, radius - context.lineWidth / 2, 0, 2 * Math.PI);
          context.stroke();
          if (filled) context.fill();
        }
      },
    );
  }

  #get(
    key: string,
    width: number,
    height: number,
    draw: (context: CanvasRenderingContext2D) => void,
  ): Texture {
    const known = this.#textures.get(key);
    if (known) return known;
    const { context, texture } = createCanvasTexture(width, height);
    draw(context);
    this.#textures.set(key, texture);
    return texture;
  }
}
