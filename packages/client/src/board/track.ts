import { levelName } from '../screens/parts/words.ts';
import { type Lane, visibleLanes } from './lanes.ts';
import { Layer } from './layer.ts';
import type { Surface } from './surface.ts';
import { colour, ease, MONO, SANS } from './theme.ts';

const LANE_HEIGHT = 22;
const MIN_COLUMN_WIDTH = 280;
const COLUMN_GAP = 24;
const MOVE_MS = 450;
const SCORE = new Intl.NumberFormat('en');

interface Position {
  x: number;
  y: number;
  landed: number;
}

interface Glide {
  from: Position;
  to: Position;
  startedAt: number;
}

function positionAt({ from, to, startedAt }: Glide, now: number): Position {
  const between = (key: keyof Position): number =>
    from[key] + (to[key] - from[key]) * ease(startedAt, MOVE_MS, now);
  return { x: between('x'), y: between('y'), landed: between('landed') };
}

/** The race as a git graph: a branch for each racer, and a commit for each pull request that lands. */
export class Track {
  readonly #surface: Surface;
  readonly #layer: Layer;
  readonly #observer: ResizeObserver;
  readonly #unmount: () => void;
  #lanes: readonly Lane[] = [];
  #length = 1;
  #size = { width: 0, height: 0 };
  /** Of one column of lanes. */
  #width = 0;
  #glides = new Map<string, Glide & { lane: Lane }>();

  constructor(surface: Surface, host: HTMLElement) {
    this.#surface = surface;
    this.#layer = surface.stage.addChild(new Layer());
    this.#unmount = surface.mount(host, (now) => this.#draw(now));
    this.#observer = new ResizeObserver(() => {
      this.#size = { width: host.clientWidth, height: host.clientHeight };
      this.#glides.clear();
      this.show(this.#lanes, this.#length);
      surface.resize(this.#size.width, this.#size.height);
    });
    this.#observer.observe(host);
  }

  show(lanes: readonly Lane[], length: number): void {
    this.#lanes = lanes;
    this.#length = length;
    const { width, height } = this.#size;
    const rows = Math.max(1, Math.floor(height / LANE_HEIGHT));
    const columns = Math.max(
      1,
      Math.min(Math.ceil(lanes.length / rows), Math.floor(width / MIN_COLUMN_WIDTH)),
    );
    this.#width = (width - COLUMN_GAP * (columns - 1)) / columns;

    const now = performance.now();
    const glides = visibleLanes(lanes, rows * columns).map((lane, slot) => {
      const to = {
        x: Math.floor(slot / rows) * (this.#width + COLUMN_GAP),
        y: (slot % rows) * LANE_HEIGHT,
        landed: lane.landed,
      };
      const earlier = this.#glides.get(lane.id);
      const stays = earlier?.to.x === to.x && earlier.to.y === to.y && earlier.to.landed === to.landed;
      const glide = stays
        ? earlier
        : { from: earlier ? positionAt(earlier, now) : to, to, startedAt: earlier ? now : -MOVE_MS };
      // A lane that changes column would cross the others' text.
      return [
        lane.id,
        { ...glide, lane, from: glide.from.x === to.x ? glide.from : { ...to, landed: glide.from.landed } },
      ] as const;
    });
    this.#glides = new Map(glides);
    this.#surface.redraw();
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#unmount();
  }

  #draw(now: number): boolean {
    const glides = [...this.#glides.values()];
    this.#layer.paint(() => {
      for (const glide of glides) this.#drawLane(glide.lane, positionAt(glide, now));
    });
    return glides.some(({ startedAt }) => ease(startedAt, MOVE_MS, now) < 1);
  }

  #drawLane(lane: Lane, { x, y, landed }: Position): void {
    const { stamps } = this.#surface;
    const layer = this.#layer;
    const wide = this.#width > 560;
    const tint = colour(lane.tint);
    const alpha = lane.connected ? 1 : 0.5;
    const nameWidth = wide ? 180 : this.#lanes.length > 4 ? 124 : 104;
    const middle = y + LANE_HEIGHT / 2;

    const label = lane.isMe ? 'You' : lane.level && !wide ? levelName(lane.level) : lane.nickname;
    const note = !lane.connected ? 'away' : lane.level && wide ? levelName(lane.level) : '';
    // Place, name and digits are stamped apart, so that a move needs no new stamp.
    const font = `600 ${wide ? 14 : 13}px ${SANS}`;
    const place = stamps.text(this.#lanes.length > 4 ? `${lane.place}.` : '', font, LANE_HEIGHT);
    const nameX = x + (this.#lanes.length > 4 ? 24 : 0);
    const noteText = stamps.text(note, `12px ${SANS}`, LANE_HEIGHT);
    const name = stamps.text(
      label,
      font,
      LANE_HEIGHT,
      Math.floor(nameWidth - (nameX - x) - noteText.width - 12),
    );
    layer.image(place, x, y, colour('muted'), alpha);
    layer.image(name, nameX, y, tint, alpha);
    layer.image(noteText, nameX + name.width + 4, y, colour('muted'));

    [...SCORE.format(lane.score)].reverse().forEach((digit, fromEnd) => {
      const stamp = stamps.text(digit, `${wide ? 14 : 13}px ${MONO}`, LANE_HEIGHT);
      layer.image(stamp, x + this.#width - (fromEnd + 1) * 8 - 1, y, colour('text'), alpha);
    });

    const start = x + nameWidth;
    const span = this.#width - nameWidth - (wide ? 96 : 56);
    const xOf = (commits: number): number => start + (span * commits) / this.#length;
    const gap = Math.max(1, span / this.#length);
    const size = Math.max(4, Math.min(12, Math.floor(gap / 4) * 2));
    const [left, top] = [start - size / 2, middle - size / 2];
    layer.image(stamps.commits(this.#length + 1, gap, size, false), left, top, colour('line-strong'));
    layer.image(stamps.commits(Math.floor(landed) + 1, gap, size, true), left, top, tint, alpha);
    layer.rectangle(start, middle - 1.5, xOf(landed) - start, 3, tint, alpha);
    const head = wide ? 18 : 14;
    layer.image(
      stamps.pill(head, head),
      xOf(landed) - head / 2,
      middle - head / 2,
      lane.fixing ? colour('red') : tint,
    );

    if (!lane.fixing) return;
    const tagX = xOf(landed) + (landed > this.#length / 2 ? -68 : 13);
    const tag = stamps.text('FIXING', `700 11px ${SANS}`, 16);
    layer.image(stamps.pill(55, 16), tagX, middle - 8, colour('red'));
    layer.image(tag, tagX + (55 - tag.width) / 2, middle - 8, colour('page'));
  }
}
