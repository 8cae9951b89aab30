import type { Status } from '@mergerace/shared/match/racer';
import { sameLines } from '@mergerace/shared/merge/lines';
import { Container, Graphics } from 'pixi.js';
import { Layer, snap } from './layer.ts';
import type { Band, Cell } from './rows.ts';
import type { PanelName } from './sheet.ts';
import { MARGIN, type Stamps } from './stamps.ts';
import { colour, SANS } from './theme.ts';

export interface Metrics {
  font: string;
  charWidth: number;
  rowHeight: number;
  gutter: number;
}

/** Animations in one band, each from 0 to 1. */
export interface Motion {
  /** RESULT's text is arriving; `from` is -1 from the left, 1 from the right. */
  arrival: number;
  from: number;
  flash: number;
}

export interface PanelFrame {
  bands: readonly Band[];
  metrics: Metrics;
  scroll: number;
  current: number | null;
  merged: boolean;
  motionOf: (band: Band) => Motion;
}

export const TOP_PADDING = 6;

const VERDICTS: Partial<Record<Status, { tint: string; sign: string }>> = {
  right: { tint: 'green', sign: '✓' },
  fixed: { tint: 'green', sign: '✓' },
  wrong: { tint: 'red', sign: '✗' },
  revealed: { tint: 'yellow', sign: '!' },
};

/** Draws the visible rows of one file. */
export class Panel extends Container {
  readonly #name: PanelName;
  readonly #stamps: Stamps;
  readonly #layer = this.addChild(new Layer());
  readonly #clip = this.addChild(new Graphics());
  #size = { width: 0, height: 0 };

  constructor(name: PanelName, stamps: Stamps) {
    super();
    this.#name = name;
    this.#stamps = stamps;
    this.#layer.mask = this.#clip;
  }

  place(x: number, y: number, width: number, height: number): void {
    this.position.set(snap(x), snap(y));
    this.visible = width > 0;
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#clip.clear().rect(0, 0, width, height).fill();
  }

  draw(frame: PanelFrame): void {
    const { rowHeight } = frame.metrics;
    this.#layer.paint(() => {
      for (const band of this.visible ? frame.bands : []) {
        const y = TOP_PADDING + band.top * rowHeight - frame.scroll;
        const first = Math.max(0, Math.floor(-y / rowHeight));
        const last = Math.min(band.height, Math.ceil((this.#size.height - y) / rowHeight));
        if (first < last) this.#drawBand(band, y, first, last, frame);
      }
    });
  }

  #drawBand(band: Band, y: number, first: number, last: number, frame: PanelFrame): void {
    const { rowHeight } = frame.metrics;
    const { width } = this.#size;
    const { chunk } = band.block;
    const cells = band.cells.get(this.#name) ?? [];
    const isResult = this.#name === 'result';
    if (isResult && !frame.merged) return;

    const verdict = chunk && VERDICTS[chunk.status];
    const motion = frame.motionOf(band);
    const height = band.height * rowHeight;
    const tint = colour(verdict?.tint ?? (chunk?.proposed && isResult ? 'purple' : this.#name));
    const changedAlone = !chunk && !isResult && !sameLines(band.block.base, band.block[this.#name]);
    const isCurrent = chunk?.index === frame.current;

    if (chunk) {
      const filled = isResult && !chunk.filled ? 0 : verdict ? height : cells.length * rowHeight;
      this.#layer.rectangle(0, y, width, filled, tint, 0.13 + 0.4 * (1 - motion.flash));
      if (filled || !isResult) this.#layer.rectangle(0, y, 3, height, tint);
    } else if (changedAlone) {
      this.#layer.rectangle(0, y, width, height, tint, 0.05);
    }

    const slide = isResult ? (1 - motion.arrival) * motion.from * width * 0.5 : 0;
    const strength = verdict && !isResult && !isCurrent ? 0.6 : chunk ? 1 : 0.82;
    const alpha = strength * (isResult ? 0.45 + 0.55 * motion.arrival : 1);
    for (let row = first; row < last; row++) {
      const cell = cells[row];
      const top = y + row * rowHeight;
      if (cell) this.#drawCell(cell, slide, top, alpha, chunk !== null, frame.metrics);
      else if (chunk) this.#layer.image(this.#stamps.hatch(width, rowHeight), 0, top, colour('text'), 0.055);
    }

    if (chunk && !cells.length) this.#drawCaption(this.#captionOf(band), y, frame.metrics);
    if (verdict) {
      const sign = this.#stamps.text(verdict.sign, `700 12px ${SANS}`, rowHeight);
      this.#layer.image(sign, 6, y, tint);
    }
    if (isCurrent)
      this.#layer.image(
        this.#stamps.shape(width, Math.min(height + 2, 2000), 4, 2),
        0,
        y - 1,
        colour('text'),
      );
  }

  #drawCell(cell: Cell, slide: number, y: number, alpha: number, inChunk: boolean, metrics: Metrics): void {
    const { font, rowHeight, gutter, charWidth } = metrics;
    const number = this.#stamps.text(cell.number === null ? '↪' : String(cell.number), font, rowHeight);
    this.#layer.image(number, gutter - 9 - number.width, y, colour('muted'), inChunk ? 1 : 0.62);
    if (!cell.spans.length) return;
    const code = this.#stamps.code(cell, colour(this.#name), font, rowHeight);
    this.#layer.image(code, gutter - MARGIN + cell.indent * charWidth + slide, y, '#fff', alpha);
  }

  /** An empty chunk says why it is empty. */
  #captionOf({ block }: Band): string {
    if (this.#name === 'result')
      return block.chunk?.filled ? 'no lines' : `conflict ${(block.chunk?.index ?? 0) + 1}`;
    return this.#name === 'base' ? 'nothing here yet' : 'deleted';
  }

  #drawCaption(caption: string, y: number, { gutter, rowHeight }: Metrics): void {
    this.#layer.image(
      this.#stamps.text(caption, `italic 12px ${SANS}`, rowHeight),
      gutter,
      y,
      colour('muted'),
    );
  }
}
