import type { Status } from '@mergerace/shared/match/racer';
import { Gutter } from './gutter.ts';
import type { Cell, Ink, Pace } from './ink.ts';
import { Layer, snap } from './layer.ts';
import type { Band } from './rows.ts';
import { foldLabel, isChangedIn, type PanelName } from './sheet.ts';
import type { Stamps } from './stamps.ts';
import { MARGIN, type Strips } from './strips.ts';
import type { Box } from './surface.ts';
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
  ink: Ink;
  strips: Strips;
  metrics: Metrics;
  scroll: number;
  pace: Pace;
  current: number | null;
  merged: boolean;
  motionOf: (band: Band) => Motion;
}

export const TOP_PADDING = 6;
const SLIDE = 36;

const VERDICTS: Partial<Record<Status, { tint: string; sign: string }>> = {
  right: { tint: 'green', sign: '✓' },
  fixed: { tint: 'green', sign: '✓' },
  wrong: { tint: 'red', sign: '✗' },
  revealed: { tint: 'yellow', sign: '!' },
};

/** Draws the visible rows of one file. */
export class Panel extends Layer {
  readonly #name: PanelName;
  readonly #stamps: Stamps;
  #box: Box = { x: 0, y: 0, width: 0, height: 0 };
  readonly #gutter = new Gutter();

  constructor(name: PanelName, stamps: Stamps) {
    super();
    this.#name = name;
    this.#stamps = stamps;
  }

  place(box: Box): void {
    this.position.set(snap(box.x), snap(box.y));
    this.#box = box;
  }

  draw(frame: PanelFrame): void {
    const { rowHeight } = frame.metrics;
    const isBlank = !this.#box.width || (this.#name === 'result' && !frame.merged);
    this.paint(() => {
      if (isBlank) return;
      for (const band of frame.bands) {
        const y = TOP_PADDING + band.top * rowHeight - frame.scroll;
        const first = Math.max(0, Math.floor(-y / rowHeight));
        const last = Math.min(band.height, Math.ceil((this.#box.height - y) / rowHeight));
        if (first >= last) continue;
        if (band.block.hidden) this.#drawFold(band, y, frame.metrics);
        else this.#drawBand(band, y, first, last, frame);
      }
      this.image(this.#gutter.finish(frame.metrics, this.#box.height, this.#stamps.edition), 0, 0);
    });
  }

  override destroy(): void {
    super.destroy({ children: true });
    this.#gutter.destroy();
  }

  #drawFold({ block }: Band, y: number, { gutter, rowHeight }: Metrics): void {
    const { width } = this.#box;
    this.#fill(0, y + 1, width, rowHeight - 2, colour('local'), 0.12);
    const label = this.#stamps.text(foldLabel(block, this.#name), `12px ${SANS}`, rowHeight, width - gutter);
    this.image(label, gutter, y, colour('local'));
    this.image(this.#stamps.text('···', `700 14px ${SANS}`, rowHeight), gutter - 24, y, colour('local'));
  }

  #drawBand(band: Band, y: number, first: number, last: number, frame: PanelFrame): void {
    const { rowHeight } = frame.metrics;
    const { width } = this.#box;
    const { block } = band;
    const { chunk } = block;
    const rows = band.rows.get(this.#name) ?? [];
    const isResult = this.#name === 'result';

    const verdict = chunk && VERDICTS[chunk.status];
    const motion = frame.motionOf(band);
    const height = band.height * rowHeight;
    const tint = colour(verdict?.tint ?? (chunk?.proposed && isResult ? 'purple' : this.#name));
    const isCurrent = chunk?.index === frame.current;

    if (chunk) {
      const filled = isResult && !chunk.filled ? 0 : verdict ? height : rows.length * rowHeight;
      this.#fill(0, y, width, filled, tint, 0.13 + 0.4 * (1 - motion.flash));
      if (filled || !isResult) this.#fill(0, y, 3, height, tint);
    } else if (isChangedIn(block, this.#name)) {
      this.#fill(0, y, width, height, tint, 0.05);
    }

    const slide = isResult ? (1 - motion.arrival) * motion.from * SLIDE : 0;
    const strength = verdict && !isResult && !isCurrent ? 0.66 : chunk ? 1 : 0.82;
    const alpha = strength * (isResult ? 0.45 + 0.55 * motion.arrival : 1);
    for (let index = first; index < last; index++) {
      const row = rows[index];
      const top = y + index * rowHeight;
      if (row) {
        const cell = frame.ink.cellOf(block, this.#name, row, frame.pace);
        if (frame.pace !== 'rushing' || cell.number?.toString().endsWith('0'))
          this.#gutter.add(cell.number, top, chunk ? 1 : 0.62);
        this.#drawCode(cell, slide, top, alpha, frame);
      } else if (chunk) this.image(this.#stamps.hatch(width, rowHeight), 0, top, colour('text'), 0.055);
    }

    if (isCurrent) this.#drawOutline(y - 1, height + 2);
    if (first > 0) return;
    if (chunk && !rows.length) this.#drawCaption(this.#captionOf(band), y, frame.metrics);
    if (verdict) this.image(this.#stamps.text(verdict.sign, `700 12px ${SANS}`, rowHeight), 6, y, tint);
  }

  /** A band may be far taller than the panel, and must not reach into the panel below. */
  #fill(x: number, y: number, width: number, height: number, tint: string, alpha = 1): void {
    const [top, bottom] = [Math.max(0, y), Math.min(this.#box.height, y + height)];
    if (top < bottom) this.rectangle(x, top, width, bottom - top, tint, alpha);
  }

  #drawOutline(y: number, height: number): void {
    const { width } = this.#box;
    for (const top of [y, y + height - 2]) this.#fill(1, top, width - 2, 2, colour('text'));
    for (const left of [0, width - 2]) this.#fill(left, y + 1, 2, height - 2, colour('text'));
  }

  #drawCode(cell: Cell, slide: number, y: number, alpha: number, { metrics, strips }: PanelFrame): void {
    const { gutter, charWidth } = metrics;
    if (!cell.spans.length) return;
    const code = strips.of(cell, colour(this.#name));
    this.image(code, gutter - MARGIN + cell.indent * charWidth + slide, y, '#fff', alpha);
  }

  /** An empty chunk says why it is empty. */
  #captionOf({ block }: Band): string {
    if (this.#name === 'result')
      return block.chunk?.filled ? 'no lines' : `conflict ${(block.chunk?.index ?? 0) + 1}`;
    return this.#name === 'base' ? 'nothing here yet' : 'deleted';
  }

  #drawCaption(caption: string, y: number, { gutter, rowHeight }: Metrics): void {
    this.image(this.#stamps.text(caption, `italic 12px ${SANS}`, rowHeight), gutter, y, colour('muted'));
  }
}
