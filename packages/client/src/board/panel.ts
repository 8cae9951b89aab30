import type { Status } from '@mergerace/shared/match/racer';
import { cellsOf } from '@mergerace/shared/merge/notebook';
import { t } from '../i18n/board.ts';
import { foldLabel, isChangedIn, type PanelName } from './blocks.ts';
import { Gutter } from './gutter.ts';
import type { Highlighter, ScrollSpeed, StyledRow } from './highlighter.ts';
import { MARGIN, type RowTextures } from './row-textures.ts';
import type { Band } from './rows.ts';
import { SpritePool, snap } from './sprite-pool.ts';
import type { Box } from './surface.ts';
import type { TextureCache } from './texture-cache.ts';
import { colour, type Metrics, SANS } from './theme.ts';

/** Animations in one band, each from 0 to 1. */
export interface Motion {
  /** RESULT's text is arriving; `from` is -1 from the left, 1 from the right. */
  arrival: number;
  from: number;
  flash: number;
}

export interface PanelFrame {
  bands: readonly Band[];
  highlighter: Highlighter;
  rowTextures: RowTextures;
  metrics: Metrics;
  scroll: number;
  speed: ScrollSpeed;
  current: number | null;
  merged: boolean;
  hasCells: boolean;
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

function cellBegunBy(line: string): string | undefined {
  const [cell] = cellsOf([line]);
  return cell?.source.length ? undefined : cell?.type;
}

/** Draws the visible rows of one file. */
export class Panel extends SpritePool {
  readonly #name: PanelName;
  readonly #textures: TextureCache;
  #box: Box = { x: 0, y: 0, width: 0, height: 0 };
  readonly #gutter = new Gutter();

  constructor(name: PanelName, textures: TextureCache) {
    super();
    this.#name = name;
    this.#textures = textures;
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
      this.image(this.#gutter.finish(frame.metrics, this.#box.height, this.#textures.version), 0, 0);
    });
  }

  override destroy(): void {
    super.destroy({ children: true });
    this.#gutter.destroy();
  }

  #drawFold({ block }: Band, y: number, { gutter, rowHeight }: Metrics): void {
    const { width } = this.#box;
    this.#fill(0, y + 1, width, rowHeight - 2, colour('local'), 0.12);
    const label = this.#textures.text(
      foldLabel(block, this.#name),
      `12px ${SANS}`,
      rowHeight,
      width - gutter,
    );
    this.image(label, gutter, y, colour('local'));
    this.image(this.#textures.text('···', `700 14px ${SANS}`, rowHeight), gutter - 24, y, colour('local'));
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
      const cell = row && frame.hasCells && cellBegunBy(block[this.#name][row.line] ?? '');
      if (cell) this.#drawCellHeader(cell, top, frame.metrics);
      else if (row) {
        const styled = frame.highlighter.style(block, this.#name, row, frame.speed);
        if (frame.speed !== 'paging' || styled.number?.toString().endsWith('0'))
          this.#gutter.add(styled.number, top, chunk ? 1 : 0.62);
        this.#drawCode(styled, slide, top, alpha, frame);
      } else if (chunk) this.image(this.#textures.hatch(width, rowHeight), 0, top, colour('text'), 0.055);
    }

    if (isCurrent) this.#drawOutline(y - 1, height + 2);
    if (first > 0) return;
    if (chunk && !rows.length) this.#drawCaption(this.#captionOf(band), y, frame.metrics);
    if (verdict) this.image(this.#textures.text(verdict.sign, `700 12px ${SANS}`, rowHeight), 6, y, tint);
  }

  /** A band may be far taller than the panel, and must not reach into the panel below. */
  #fill(x: number, y: number, width: number, height: number, tint: string, alpha = 1): void {
    const [top, bottom] = [Math.max(0, y), Math.min(this.#box.height, y + height)];
    if (top < bottom) this.rectangle(x, top, width, bottom - top, tint, alpha);
  }

  #drawCellHeader(type: string, y: number, metrics: Metrics): void {
    this.#fill(
      metrics.gutter - 6,
      y + 2,
      this.#box.width - metrics.gutter,
      metrics.rowHeight - 3,
      colour('text'),
      0.09,
    );
    this.#drawCaption(t('cell', { type }), y, metrics);
  }

  #drawOutline(y: number, height: number): void {
    const { width } = this.#box;
    for (const top of [y, y + height - 2]) this.#fill(1, top, width - 2, 2, colour('text'));
    for (const left of [0, width - 2]) this.#fill(left, y + 1, 2, height - 2, colour('text'));
  }

  #drawCode(
    styled: StyledRow,
    slide: number,
    y: number,
    alpha: number,
    { metrics, rowTextures }: PanelFrame,
  ): void {
    const { gutter, charWidth } = metrics;
    if (!styled.spans.length) return;
    const code = rowTextures.of(styled, colour(this.#name));
    this.image(code, gutter - MARGIN + styled.indent * charWidth + slide, y, '#fff', alpha);
  }

  /** An empty chunk says why it is empty. */
  #captionOf({ block }: Band): string {
    if (this.#name === 'result')
      return block.chunk?.filled ? t('no-lines') : t('conflict', { number: (block.chunk?.index ?? 0) + 1 });
    return t(this.#name === 'base' ? 'nothing-yet' : 'deleted');
  }

  #drawCaption(caption: string, y: number, { gutter, rowHeight }: Metrics): void {
    this.image(this.#textures.text(caption, `italic 12px ${SANS}`, rowHeight), gutter, y, colour('muted'));
  }
}
