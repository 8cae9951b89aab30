import type { Parser } from '@lezer/common';
import { sameLines } from '@mergerace/shared/merge/lines';
import { type Metrics, type Motion, Panel, TOP_PADDING } from './panel.ts';
import { type Band, expandTabs, layOut } from './rows.ts';
import { type Block, PANELS, type PanelName } from './sheet.ts';
import type { Surface } from './surface.ts';
import { ease, MONO, prefersStillness } from './theme.ts';

export interface PanelsModel {
  /** Changes with the pull request. */
  key: number;
  sheet: readonly Block[];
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

interface Events {
  arrivedAt: number;
  from: number;
  failedAt: number;
}

const NOTHING_YET: Events = { arrivedAt: -SLIDE_MS, from: 0, failedAt: -FLASH_MS };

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
  /** When things last happened to each block. */
  #events: Events[] = [];
  #model: PanelsModel | undefined;
  #bands: Band[] = [];
  #metrics: Metrics | undefined;
  #viewports = new Map<PanelName, HTMLElement>();
  /** The viewport that the others follow. */
  #leader: HTMLElement | undefined;

  constructor(surface: Surface, host: HTMLElement) {
    this.#surface = surface;
    this.#host = host;
    this.#panels = new Map(
      PANELS.map((name) => [name, surface.stage.addChild(new Panel(name, surface.stamps))]),
    );
    this.#unmount = surface.mount(host, (now) => this.#draw(now));
    this.#observer.observe(host);
    for (const name of PANELS) {
      const viewport = this.#viewportOf(name);
      this.#observer.observe(viewport);
      viewport.addEventListener('scroll', () => viewport === this.#leader && surface.redraw());
      for (const type of ['pointerdown', 'pointerenter', 'wheel', 'focus']) {
        viewport.addEventListener(type, () => this.#lead(viewport), { passive: true });
      }
    }
  }

  show(model: PanelsModel): void {
    const earlier = this.#model?.key === model.key ? this.#model : undefined;
    this.#events = model.sheet.map((block, index) => this.#eventsFor(block, earlier?.sheet[index], index));
    this.#model = model;
    this.#layOut();
    if (model.focus !== earlier?.focus || model.merged !== earlier.merged)
      this.#follow(earlier !== undefined);
  }

  scrollBy(rows: number): void {
    this.#leader?.scrollBy({ top: rows * (this.#metrics?.rowHeight ?? 0) });
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#unmount();
  }

  #viewportOf(name: PanelName): HTMLElement {
    return this.#host.querySelector(`[data-viewport="${name}"]`) as HTMLElement;
  }

  #lead(viewport: HTMLElement): void {
    this.#leader = viewport;
  }

  #eventsFor(block: Block, earlier: Block | undefined, index: number): Events {
    if (!earlier) return NOTHING_YET;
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
      ...(this.#events[index] ?? NOTHING_YET),
      ...(failed && { failedAt: now }),
      ...(!sameLines(block.result, earlier.result) && { arrivedAt: now, from }),
    };
  }

  #resize(): void {
    this.#surface.resize(this.#host.clientWidth, this.#host.clientHeight);
    const origin = this.#host.getBoundingClientRect();
    this.#viewports.clear();
    for (const [name, panel] of this.#panels) {
      const viewport = this.#viewportOf(name);
      const { left, top } = viewport.getBoundingClientRect();
      panel.place(left - origin.left, top - origin.top, viewport.clientWidth, viewport.clientHeight);
      if (viewport.clientWidth) this.#viewports.set(name, viewport);
    }
    if (!this.#leader?.clientWidth) this.#leader = this.#viewports.get('local');
    this.#layOut();
    this.#follow(false);
  }

  #layOut(): void {
    if (!this.#model || !this.#viewports.size) return;
    const { sheet, parser } = this.#model;
    const viewports = [...this.#viewports.values()];
    const width = Math.min(...viewports.map((viewport) => viewport.clientWidth));
    const lines = expandTabs(sheet.flatMap((block) => [...block.local, ...block.remote]));
    const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);

    // The largest font at which the lines fit. It depends on the sides alone, so it holds for a whole pull request.
    const columnsAt = ({ gutter, charWidth }: Metrics): number =>
      Math.floor((width - gutter - 4) / charWidth);
    const sizes = FONT_SIZES.filter((size) => size <= Math.max(width < 400 ? 13 : 14, width / 36));
    const candidates = sizes.map((size) => this.#metricsAt(size));
    const metrics =
      candidates.find((next) => columnsAt(next) >= Math.min(longest, COMFORTABLE_COLUMNS)) ??
      (candidates.at(-1) as Metrics);

    this.#metrics = metrics;
    this.#bands = layOut(sheet, [...this.#viewports.keys()], Math.max(10, columnsAt(metrics)), parser);
    const rows = this.#bands.reduce((sum, band) => sum + band.height, 0);
    this.#host.style.setProperty('--sheet-height', `${rows * metrics.rowHeight + 2 * TOP_PADDING}px`);
    this.#surface.redraw();
  }

  #metricsAt(size: number): Metrics {
    const font = `${size}px ${MONO}`;
    const charWidth = this.#surface.stamps.measure('0'.repeat(20), font) / 20 + 0.01;
    return { font, charWidth, rowHeight: Math.round(size * 1.62), gutter: Math.round(charWidth * 2 + 26) };
  }

  /** Scrolls only if the chunk is not well in view already. */
  #follow(glide: boolean): void {
    const band = this.#bands.find(({ block }) => block.chunk?.index === this.#model?.focus);
    if (!this.#leader || !this.#metrics) return;
    const { rowHeight } = this.#metrics;
    const { clientHeight, scrollTop } = this.#leader;
    const top = TOP_PADDING + (band?.top ?? 0) * rowHeight;
    const height = (band?.height ?? 0) * rowHeight;
    const margin = Math.max(TOP_PADDING, Math.min(2 * rowHeight, (clientHeight - height) / 2));
    const fitsFrom = (scroll: number): boolean =>
      Math.max(0, top - margin) >= scroll && top + height + margin <= scroll + clientHeight;
    if (glide && fitsFrom(scrollTop)) return;
    const target = fitsFrom(0) ? 0 : top - Math.max(TOP_PADDING, (clientHeight - height) / 2);
    this.#leader.scrollTo({ top: target, behavior: glide && !prefersStillness() ? 'smooth' : 'instant' });
  }

  #draw(now: number): boolean {
    if (!this.#model || !this.#metrics) return false;
    const scroll = this.#leader?.scrollTop ?? 0;
    for (const viewport of this.#viewports.values())
      if (viewport !== this.#leader) viewport.scrollTop = scroll;

    const motions = new Map<Block, Motion>(
      this.#model.sheet.map((block, index) => {
        const { arrivedAt, from, failedAt } = this.#events[index] ?? NOTHING_YET;
        return [
          block,
          { from, arrival: ease(arrivedAt, SLIDE_MS, now), flash: ease(failedAt, FLASH_MS, now) },
        ];
      }),
    );
    const { current, merged } = this.#model;
    const motionOf = ({ block }: Band): Motion => motions.get(block) as Motion;
    for (const panel of this.#panels.values())
      panel.draw({ bands: this.#bands, metrics: this.#metrics, scroll, current, merged, motionOf });
    return [...motions.values()].some(({ arrival, flash }) => arrival < 1 || flash < 1);
  }
}
