import type { Texture } from 'pixi.js';
import { snap } from './layer.ts';
import type { Metrics } from './panel.ts';
import { createSlate, type Slate } from './slate.ts';
import { colour } from './theme.ts';

/** A panel's line numbers, on one narrow canvas that is written anew when they move. A sprite for each would cost more. */
export class Gutter {
  #slate: Slate | undefined;
  #format = '';
  #written = '';
  #entries: [text: string, y: number, alpha: number][] = [];

  /** `number` is null where a long line goes on. */
  add(number: number | null, y: number, alpha: number): void {
    this.#entries.push([String(number ?? '↪'), snap(y), alpha]);
  }

  /** The picture of all that was added since the last one. */
  finish({ font, gutter, rowHeight }: Metrics, height: number, edition: number): Texture {
    const format = `${font} ${gutter} ${height} ${devicePixelRatio} ${edition}`;
    if (!this.#slate || format !== this.#format) {
      this.destroy();
      this.#slate = createSlate(gutter, height);
      Object.assign(this.#slate.pen, { font, textAlign: 'right', fillStyle: colour('muted') });
      this.#format = format;
    }
    const { pen, texture } = this.#slate;
    const entries = this.#entries.splice(0);
    const written = format + entries.join();
    if (written === this.#written) return texture;

    this.#written = written;
    pen.clearRect(0, 0, gutter, height + 1);
    for (const [text, y, alpha] of entries) {
      pen.globalAlpha = alpha;
      pen.fillText(text, gutter - 9, y + rowHeight / 2 + 1);
    }
    texture.source.update();
    return texture;
  }

  destroy(): void {
    this.#slate?.texture.destroy(true);
  }
}
