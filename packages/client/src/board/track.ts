import { levelName } from '../screens/parts/words.ts';
import { type Lane, visibleLanes } from './lanes.ts';
import { Layer } from './layer.ts';
import type { Surface } from './surface.ts';
import { colour, ease, MONO, SANS } from './theme.ts';

const LANE_HEIGHT = 22;
const MIN_COLUMN_WIDTH = 280;
const COLUMN_GAP = 24;
const MOVE_MS = 450;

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

    const place = this.#lanes.length > 4 ? `${lane.place}. ` : '';
    const label = lane.isMe ? 'You' : lane.level && !wide ? levelName(lane.level) : lane.nickname;
    const note = !lane.connected ? 'away' : lane.level && wide ? levelName(lane.level) : '';
    const noteText = stamps.text(note, `12px ${SANS}`, LANE_HEIGHT);
    const name = stamps.text(
      place + label,
      `600 ${wide ? 14 : 13}px ${SANS}`,
      LANE_HEIGHT,
      Math.floor(nameWidth - noteText.width - 16),
    );
    layer.image(name, x, y, tint, alpha);
    layer.image(noteText, x + name.width + 4, y, colour('muted'));

    const score = stamps.text(lane.score.toLocaleString('en'), `${wide ? 14 : 13}px ${MONO}`, LANE_HEIGHT);
    layer.image(score, x + this.#width - score.width, y, colour('text'), alpha);

    const start = x + nameWidth;
    const span = this.#width - nameWidth - (wide ? 96 : 56);
    const xOf = (commits: number): number => start + (span * commits) / this.#length;
    const dot = (at: number, size: number, fill: string, stroke = 0): void => {
      layer.image(stamps.shape(size, size, size / 2, stroke), at - size / 2, middle - size / 2, fill);
    };
    layer.rectangle(start, middle - 1, span, 2, colour('line'));
    layer.rectangle(start, middle - 1.5, xOf(landed) - start, 3, tint, alpha);
    const size = Math.max(4, Math.min(12, Math.floor(span / this.#length / 4) * 2));
    for (let commit = 0; commit <= this.#length; commit++) {
      dot(xOf(commit), size, commit <= landed ? tint : colour('page'));
      if (commit > landed) dot(xOf(commit), size, colour('line-strong'), size > 8 ? 2 : 1);
    }
    dot(xOf(landed), wide ? 18 : 14, lane.fixing ? colour('red') : tint);

    if (!lane.fixing) return;
    const tagX = xOf(landed) + (landed > this.#length / 2 ? -68 : 13);
    const tag = stamps.text('FIXING', `700 11px ${SANS}`, 16);
    layer.image(stamps.shape(55, 16, 8), tagX, middle - 8, colour('red'));
    layer.image(tag, tagX + (55 - tag.width) / 2, middle - 8, colour('page'));
  }
}
