import type { Texture } from 'pixi.js';
import { snap } from './layer.ts';
import type { Metrics } from './panel.ts';
import { createSlate, type Slate } from './slate.ts';
import { colour } from './theme.ts';

/** A panel's line numbers, written anew each frame on one narrow canvas. A sprite for each would cost more. */
export class Gutter {
  #slate: Slate | undefined;
  #format = '';
  #metrics!: Metrics;

  start(metrics: Metrics, height: number): void {
    const format = `${metrics.font} ${metrics.gutter} ${height} ${devicePixelRatio}`;
    if (!this.#slate || format !== this.#format) {
      this.destroy();
      this.#slate = createSlate(metrics.gutter, height);
      Object.assign(this.#slate.pen, { font: metrics.font, textAlign: 'right' });
    }
    this.#format = format;
    this.#metrics = metrics;
    this.#slate.pen.clearRect(0, 0, metrics.gutter, height + 1);
    this.#slate.pen.fillStyle = colour('muted');
  }

  /** `number` is null where a long line goes on. */
  write(number: number | null, y: number, alpha: number): void {
    const { pen } = this.#slate as Slate;
    pen.globalAlpha = alpha;
    pen.fillText(String(number ?? '↪'), this.#metrics.gutter - 9, snap(y) + this.#metrics.rowHeight / 2 + 1);
  }

  finish(): Texture {
    const { texture } = this.#slate as Slate;
    texture.source.update();
    return texture;
  }

  destroy(): void {
    this.#slate?.texture.destroy(true);
  }
}
