import type { Parser } from '@lezer/common';
import { sameLines } from '@mergerace/shared/merge/lines';
import { printable } from '../code/printable.ts';
import { type Block, fold, isChangedIn, PANELS, type PanelName } from './blocks.ts';
import { Highlighter, type ScrollSpeed } from './highlighter.ts';
import { type Motion, Panel, TOP_PADDING } from './panel.ts';
import { RowTextures } from './row-textures.ts';
import { type Band, layOut } from './rows.ts';
import type { Box, Surface } from './surface.ts';
import { ease, type Metrics, MONO, prefersReducedMotion } from './theme.ts';

export interface PanelsModel {
  /** Changes with the file. */
  key: unknown;
  blocks: readonly Block[];
  /** The lines are a notebook's cells. */
  hasCells: boolean;
  /** The folds that are open. */
  opened: ReadonlySet<number>;
  parser: Parser | undefined;
  merged: boolean;
  current: number | null;
  /** The chunk to keep in view. */
  focus: number;
}

const FONT_SIZES = [18, 17, 16, 15, 14, 13, 12, 11.5];
/** Past this many columns a line is wrapped, and the font is not made smaller for it. */
const COMFORTABLE_COLUMNS = 50;
const SLIDE_MS = 220;
const FLASH_MS = 600;

interface BlockChanges {
  arrivedAt: number;
  from: number;
  failedAt: number;
}

const NO_CHANGES: BlockChanges = { arrivedAt: -SLIDE_MS, from: 0, failedAt: -FLASH_MS };

/**
 * The code panels. The page lays out an empty scrolling viewport for each, and they are drawn over
 * those: so wheel, touch, keys and scroll bars all work as the browser makes them work.
 */
export class Panels {
  readonly #surface: Surface;
  readonly #host: HTMLElement;
  readonly #panels: Map<PanelName, Panel>;
  readonly #observer = new ResizeObserver(() => this.#resize());
  readonly #unmount: () => void;
  /** When each block last changed, which its animations start from. */
  #changes: BlockChanges[] = [];
  #model: PanelsModel | undefined;
  readonly #rowTextures = new RowTextures();
  #highlighter: Highlighter | undefined;
  #drawn = { scroll: 0, step: 0 };
  #bands: Band[] = [];
  #metrics: Metrics | undefined;
  /** Those that are on screen. */
  #viewports = new Map<PanelName, HTMLElement>();
  #narrowest = 0;
  // Remembered from events, because reading them from the page would force a layout.
  #shortest = 0;
  #scroll = 0;
  /** The viewport that the others follow. */
  #activeViewport: HTMLElement | undefined;

  constructor(surface: Surface, host: HTMLElement) {
    this.#surface = surface;
    this.#host = host;
    this.#panels = new Map(
      PANELS.map((name) => [name, surface.stage.addChild(new Panel(name, surface.textures))]),
    );
    this.#unmount = surface.mount(host, (now) => this.#draw(now));
    this.#observer.observe(host);
    for (const name of PANELS) {
      const viewport = this.#viewportOf(name);
      this.#observer.observe(viewport);
      viewport.addEventListener('scroll', () => viewport === this.#activeViewport && this.#scrolled());
      for (const type of ['pointerdown', 'pointermove', 'wheel', 'focusin']) {
        viewport.addEventListener(type, () => this.#lead(viewport), { passive: true });
      }
    }
  }

  show(model: PanelsModel): void {
    const earlier = this.#model?.key === model.key ? this.#model : undefined;
    this.#changes = model.blocks.map((block) => this.#changesOf(block, earlier?.blocks[block.index]));
    this.#model = model;
    if (!earlier || model.parser !== earlier.parser) {
      this.#highlighter?.destroy();
      this.#highlighter = new Highlighter(model.blocks, model.parser, () => this.#surface.redraw());
    }

    const stays = model.focus === earlier?.focus && model.merged === earlier.merged;
    const distance = this.#focusBox().top - this.#scroll;
    this.#layOut();
    if (!stays) this.#follow(earlier !== undefined);
    // A fold that opens above the chunk must not push it out of sight.
    else if (model.opened !== earlier.opened) this.#jumpTo(this.#focusBox().top - distance);
  }

  scrollBy(rows: number): void {
    this.#activeViewport?.scrollBy({ top: rows * (this.#metrics?.rowHeight ?? 0) });
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#highlighter?.destroy();
    this.#unmount();
    this.#rowTextures.clear();
  }

  #viewportOf(name: PanelName): HTMLElement {
    return this.#host.querySelector(`[data-viewport="${name}"]`) as HTMLElement;
  }

  #lead(viewport: HTMLElement): void {
    this.#activeViewport = viewport;
  }

  #scrolled(): void {
    this.#scroll = this.#activeViewport?.scrollTop ?? 0;
    for (const viewport of this.#viewports.values())
      if (viewport !== this.#activeViewport) viewport.scrollTop = this.#scroll;
    this.#surface.redraw();
  }

  #jumpTo(top: number): void {
    this.#activeViewport?.scrollTo({ top });
    this.#scrolled();
  }

  #changesOf(block: Block, earlier: Block | undefined): BlockChanges {
    if (!earlier) return NO_CHANGES;
    const now = performance.now();
    const failed = block.chunk?.status === 'wrong' && earlier.chunk?.status !== 'wrong';
    const from = !block.chunk
      ? 0
      : block.result[0] === block.local[0]
        ? -1
        : block.result[0] === block.remote[0]
          ? 1
          : 0;
    return {
      ...(this.#changes[block.index] ?? NO_CHANGES),
      ...(failed && { failedAt: now }),
      ...(!sameLines(block.result, earlier.result) && { arrivedAt: now, from }),
    };
  }

  #resize(): void {
    const origin = this.#host.getBoundingClientRect();
    const boxes: Box[] = [];
    this.#viewports.clear();
    for (const [name, panel] of this.#panels) {
      const viewport = this.#viewportOf(name);
      const { x, y } = viewport.getBoundingClientRect();
      const box = {
        x: x - origin.x,
        y: y - origin.y,
        width: viewport.clientWidth,
        height: viewport.clientHeight,
      };
      panel.place(box);
      if (!box.width) continue;
      boxes.push(box);
      this.#viewports.set(name, viewport);
    }
    this.#narrowest = Math.min(...boxes.map(({ width }) => width));
    this.#shortest = Math.min(...boxes.map(({ height }) => height));
    if (!this.#activeViewport?.clientWidth) this.#activeViewport = this.#viewports.get('local');
    this.#layOut();
    this.#follow(false);
    this.#scrolled();
    this.#surface.clipTo(boxes);
    this.#surface.resize(this.#host.clientWidth, this.#host.clientHeight);
  }

  #layOut(): void {
    if (!this.#model || !this.#viewports.size) return;
    const { blocks, opened } = this.#model;
    const width = this.#narrowest;
    const sides = blocks.flatMap(({ local, remote }) => [printable(local), printable(remote)]);
    const longest = Math.max(
      0,
      ...sides.map((lines) => lines.reduce((most, { length }) => Math.max(most, length), 0)),
    );
    // RESULT is no longer than both sides together, unless it is typed.
    const mostLines = blocks.reduce(
      (sum, { chunk, local, remote }) =>
        sum + (chunk ? local.length + remote.length : Math.max(local.length, remote.length)),
      0,
    );
    const digits = Math.max(2, String(mostLines).length);

    // The largest font at which the lines fit. It depends on the sides alone, so it holds for a whole pull request.
    const columnsAt = ({ gutter, charWidth }: Metrics): number =>
      Math.floor((width - gutter - 4) / charWidth);
    const sizes = FONT_SIZES.filter((size) => size <= Math.max(width < 400 ? 13 : 14, width / 36));
    const candidates = sizes.map((size) => this.#metricsAt(size, digits));
    const metrics =
      candidates.find((next) => columnsAt(next) >= Math.min(longest, COMFORTABLE_COLUMNS)) ??
      (candidates.at(-1) as Metrics);

    this.#metrics = metrics;
    this.#bands = layOut(fold(blocks, opened), [...this.#viewports.keys()], Math.max(10, columnsAt(metrics)));
    const rows = this.#bands.reduce((sum, band) => sum + band.height, 0);
    this.#host.style.setProperty('--file-height', `${rows * metrics.rowHeight + 2 * TOP_PADDING}px`);
    this.#placeFoldButtons(metrics);
    this.#surface.redraw();
  }

  /** A fold is drawn here, and pressed through a transparent button of the page. */
  #placeFoldButtons({ rowHeight }: Metrics): void {
    for (const { block, top } of this.#bands.filter(({ block }) => block.hidden)) {
      for (const { style } of this.#host.querySelectorAll<HTMLElement>(
        `.viewport [data-fold="${block.fold}"]`,
      )) {
        style.top = `${TOP_PADDING + top * rowHeight}px`;
        style.height = `${rowHeight}px`;
      }
    }
  }

  #metricsAt(size: number, digits: number): Metrics {
    const font = `${size}px ${MONO}`;
    const charWidth = (this.#surface.textures.measure('0', `100px ${MONO}`) * size) / 100;
    return {
      font,
      charWidth,
      rowHeight: Math.round(size * 1.62),
      gutter: Math.round(charWidth * digits + 27),
    };
  }

  /** In a file that git merged, the first change stands for the chunk. */
  #focusBox(): { top: number; height: number } {
    const band =
      this.#bands.find(({ block }) => block.chunk?.index === this.#model?.focus) ??
      this.#bands.find(({ block }) => PANELS.some((panel) => isChangedIn(block, panel)));
    const rowHeight = this.#metrics?.rowHeight ?? 0;
    return { top: TOP_PADDING + (band?.top ?? 0) * rowHeight, height: (band?.height ?? 0) * rowHeight };
  }

  /** Scrolls only if the chunk is not well in view already. */
  #follow(animate: boolean): void {
    if (!this.#activeViewport || !this.#metrics) return;
    const { rowHeight } = this.#metrics;
    const [clientHeight, scrollTop] = [this.#shortest, this.#scroll];
    const { top, height } = this.#focusBox();
    const margin = Math.max(TOP_PADDING, Math.min(2 * rowHeight, (clientHeight - height) / 2));
    const fitsFrom = (scroll: number): boolean =>
      Math.max(0, top - margin) >= scroll && top + height + margin <= scroll + clientHeight;
    if (animate && fitsFrom(scrollTop)) return;
    const target = fitsFrom(0) ? 0 : top - Math.max(TOP_PADDING, (clientHeight - height) / 2);
    const isSmooth = animate && !prefersReducedMotion() && Math.abs(target - scrollTop) < 3 * clientHeight;
    if (isSmooth) this.#activeViewport.scrollTo({ top: target, behavior: 'smooth' });
    else if (target !== scrollTop) this.#jumpTo(target);
  }

  /** One jump, as to the next chunk, is drawn in full. It counts as scrolling only if two frames in a row move. */
  #scrollSpeed(): ScrollSpeed {
    const step = Math.abs(this.#scroll - this.#drawn.scroll);
    const sustained = Math.min(step, this.#drawn.step);
    this.#drawn = { scroll: this.#scroll, step };
    return sustained > this.#shortest / 2 ? 'paging' : sustained > 0 ? 'scrolling' : 'still';
  }

  #draw(now: number): boolean {
    if (!this.#model || !this.#metrics || !this.#highlighter) return false;
    this.#rowTextures.startFrame(
      this.#metrics,
      this.#narrowest - this.#metrics.gutter,
      this.#surface.textures.version,
    );
    const speed = this.#scrollSpeed();
    // One more frame is drawn after scrolling stops, with the colours that scrolling left out.
    let moving = this.#drawn.step > 0;
    const motionOf = ({ block }: Band): Motion => {
      const { arrivedAt, from, failedAt } = this.#changes[block.index] ?? NO_CHANGES;
      const [arrival, flash] = [ease(arrivedAt, SLIDE_MS, now), ease(failedAt, FLASH_MS, now)];
      moving ||= arrival < 1 || flash < 1;
      return { from, arrival, flash };
    };
    const { current, merged, hasCells } = this.#model;
    const frame = {
      bands: this.#bands,
      highlighter: this.#highlighter,
      rowTextures: this.#rowTextures,
      metrics: this.#metrics,
      scroll: this.#scroll,
      speed,
      current,
      merged,
      hasCells,
      motionOf,
    };
    for (const panel of this.#panels.values()) panel.draw(frame);
    return moving;
  }
}
