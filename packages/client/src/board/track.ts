import { t } from '../i18n/board.ts';
import { LOCALE, translatedName } from '../i18n/catalog.ts';
import { t as common } from '../i18n/common.ts';
import { type Lane, visibleLanes } from './lanes.ts';
import { SpritePool } from './sprite-pool.ts';
import type { Surface } from './surface.ts';
import { colour, ease, MONO, SANS } from './theme.ts';

const LANE_HEIGHT = 22;
const MIN_COLUMN_WIDTH = 280;
const COLUMN_GAP = 24;
const MOVE_MS = 450;
const SCORE = new Intl.NumberFormat(LOCALE);

interface Position {
  x: number;
  y: number;
  landed: number;
}

interface Transition {
  from: Position;
  to: Position;
  startedAt: number;
}

function positionAt({ from, to, startedAt }: Transition, now: number): Position {
  const between = (key: keyof Position): number =>
    from[key] + (to[key] - from[key]) * ease(startedAt, MOVE_MS, now);
  return { x: between('x'), y: between('y'), landed: between('landed') };
}

/** The race as a git graph: a branch for each racer, and a commit for each pull request that lands. */
export class Track {
  readonly #surface: Surface;
  readonly #sprites: SpritePool;
  readonly #observer: ResizeObserver;
  readonly #unmount: () => void;
  #lanes: readonly Lane[] = [];
  #length = 1;
  #size = { width: 0, height: 0 };
  /** Of one column of lanes. */
  #width = 0;
  #transitions = new Map<string, Transition & { lane: Lane }>();

  constructor(surface: Surface, host: HTMLElement) {
    this.#surface = surface;
    this.#sprites = surface.stage.addChild(new SpritePool());
    this.#unmount = surface.mount(host, (now) => this.#draw(now));
    this.#observer = new ResizeObserver(() => {
      this.#size = { width: host.clientWidth, height: host.clientHeight };
      this.#transitions.clear();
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
    const transitions = visibleLanes(lanes, rows * columns).map((lane, slot) => {
      const to = {
        x: Math.floor(slot / rows) * (this.#width + COLUMN_GAP),
        y: (slot % rows) * LANE_HEIGHT,
        landed: lane.landed,
      };
      const earlier = this.#transitions.get(lane.id);
      const stays = earlier?.to.x === to.x && earlier.to.y === to.y && earlier.to.landed === to.landed;
      const transition = stays
        ? earlier
        : { from: earlier ? positionAt(earlier, now) : to, to, startedAt: earlier ? now : -MOVE_MS };
      // A lane that changes column jumps there, since sliding would cross the other lanes' text.
      return [
        lane.id,
        {
          ...transition,
          lane,
          from: transition.from.x === to.x ? transition.from : { ...to, landed: transition.from.landed },
        },
      ] as const;
    });
    this.#transitions = new Map(transitions);
    this.#surface.redraw();
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#unmount();
  }

  #draw(now: number): boolean {
    const transitions = [...this.#transitions.values()];
    this.#sprites.paint(() => {
      for (const transition of transitions) this.#drawLane(transition.lane, positionAt(transition, now));
    });
    return transitions.some(({ startedAt }) => ease(startedAt, MOVE_MS, now) < 1);
  }

  #drawLane(lane: Lane, { x, y, landed }: Position): void {
    const { textures } = this.#surface;
    const sprites = this.#sprites;
    const wide = this.#width > 560;
    const tint = colour(lane.tint);
    const alpha = lane.connected ? 1 : 0.5;
    const nameWidth = wide ? 180 : this.#lanes.length > 4 ? 124 : 104;
    const middle = y + LANE_HEIGHT / 2;

    const level = lane.level && common('level', { level: lane.level, name: translatedName(lane.level) });
    const label = lane.isMe ? t('you') : level && !wide ? level : lane.nickname;
    const note = !lane.connected ? t('away') : wide ? level : '';
    // Place, name and each digit have their own textures, so that a new score needs no new texture.
    const font = `600 ${wide ? 14 : 13}px ${SANS}`;
    const place = textures.text(this.#lanes.length > 4 ? `${lane.place}.` : '', font, LANE_HEIGHT);
    const nameX = x + (this.#lanes.length > 4 ? 24 : 0);
    const noteText = textures.text(note, `12px ${SANS}`, LANE_HEIGHT);
    const name = textures.text(
      label,
      font,
      LANE_HEIGHT,
      Math.floor(nameWidth - (nameX - x) - noteText.width - 12),
    );
    sprites.image(place, x, y, colour('muted'), alpha);
    sprites.image(name, nameX, y, tint, alpha);
    sprites.image(noteText, nameX + name.width + 4, y, colour('muted'));

    [...SCORE.format(lane.score)].reverse().forEach((digit, fromEnd) => {
      const texture = textures.text(digit, `${wide ? 14 : 13}px ${MONO}`, LANE_HEIGHT);
      sprites.image(texture, x + this.#width - (fromEnd + 1) * 8 - 1, y, colour('text'), alpha);
    });

    const start = x + nameWidth;
    const span = this.#width - nameWidth - (wide ? 96 : 56);
    const xOf = (commits: number): number => start + (span * commits) / this.#length;
    const gap = Math.max(1, span / this.#length);
    const size = Math.max(4, Math.min(12, Math.floor(gap / 4) * 2));
    const [left, top] = [start - size / 2, middle - size / 2];
    sprites.image(textures.commits(this.#length + 1, gap, size, false), left, top, colour('line-strong'));
    sprites.image(textures.commits(Math.floor(landed) + 1, gap, size, true), left, top, tint, alpha);
    sprites.rectangle(start, middle - 1.5, xOf(landed) - start, 3, tint, alpha);
    const head = wide ? 18 : 14;
    sprites.image(
      textures.pill(head, head),
      xOf(landed) - head / 2,
      middle - head / 2,
      lane.fixing ? colour('red') : tint,
    );

    if (!lane.fixing) return;
    const tag = textures.text(t('fixing'), `700 11px ${SANS}`, 16);
    const tagWidth = Math.round(tag.width) + 14;
    const tagX = xOf(landed) + (landed > this.#length / 2 ? -13 - tagWidth : 13);
    sprites.image(textures.pill(tagWidth, 16), tagX, middle - 8, colour('red'));
    sprites.image(tag, tagX + 7, middle - 8, colour('page'));
  }
}
