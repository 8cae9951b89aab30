import type { Texture } from 'pixi.js';
import { type CanvasTexture, createCanvasTexture } from './canvas-texture.ts';
import { snap } from './sprite-pool.ts';
import type { Metrics } from './theme.ts';
import { colour } from './theme.ts';

/** A panel's line numbers, on one narrow canvas that is written anew when they move. A sprite for each would cost more. */
export class Gutter {
  #canvas: CanvasTexture | undefined;
  #format = '';
  #written = '';
  #entries: [text: string, y: number, alpha: number][] = [];

  /** `number` is null in the later rows of a wrapped line. */
  add(number: number | null, y: number, alpha: number): void {
    this.#entries.push([String(number ?? '↪'), snap(y), alpha]);
  }

  /** Draws the numbers that were added since the last call. */
  finish({ font, gutter, rowHeight }: Metrics, height: number, version: number): Texture {
    const format = `${font} ${gutter} ${height} ${devicePixelRatio} ${version}`;
    if (!this.#canvas || format !== this.#format) {
      this.destroy();
      this.#canvas = createCanvasTexture(gutter, height);
      Object.assign(this.#canvas.context, { font, textAlign: 'right', fillStyle: colour('muted') });
      this.#format = format;
    }
    const { context, texture } = this.#canvas;
    const entries = this.#entries.splice(0);
    const written = format + entries.join();
    if (written === this.#written) return texture;

    this.#written = written;
    context.clearRect(0, 0, gutter, height + 1);
    for (const [text, y, alpha] of entries) {
      context.globalAlpha = alpha;
      context.fillText(text, gutter - 9, y + rowHeight / 2 + 1);
    }
    texture.source.update();
    return texture;
  }

  destroy(): void {
    this.#canvas?.texture.destroy(true);
  }
}
