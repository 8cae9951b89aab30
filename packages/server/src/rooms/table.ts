import { createMatch } from '@mergerace/shared/match/match';
import { type Entrant, reviewFor } from '@mergerace/shared/match/review';
import { LIMITS } from '@mergerace/shared/match/settings';
import { viewFor } from '@mergerace/shared/match/view';
import type { ClientMessages, SeatRequest, ServerMessages } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { RoomState } from '@mergerace/shared/protocol/state';
import type { Plan } from './plan.ts';
import { publish, publishSettings } from './publish.ts';
import { Race } from './race.ts';
import { AWAY_GRACE_MS, isAwayFor, type Seat, Seats } from './seats.ts';
import type { Services } from './services.ts';

const COUNTDOWN_MS = 3000;
/** How long a room that everyone has dropped out of waits for them. */
export const EMPTY_GRACE_MS = 30 * 60_000;

/** How a table reaches its players. */
export interface Wire {
  send<Type extends keyof ServerMessages>(seat: Seat, type: Type, message: ServerMessages[Type]): void;
  flushState(): void;
}

type Handlers = {
  [Type in keyof ClientMessages]: (seat: Seat, message: ClientMessages[Type]) => void | Promise<void>;
};

/** What goes on in a room, from lobby to race and back. It knows seats, and no sockets. */
export class Table {
  readonly state: RoomState;
  readonly #seats = new Seats();
  readonly #plan: Plan;
  readonly #services: Services;
  readonly #wire: Wire;
  /** The running race, or else the last one. */
  #race: Race | undefined;

  constructor(plan: Plan, services: Services, wire: Wire) {
    this.#plan = plan;
    this.#services = services;
    this.#wire = wire;
    this.state = new RoomState().assign({ mode: plan.mode, lesson: plan.request.lesson ?? '' });
    publishSettings(this.state, plan.settings);
  }

  /** One for each message. They throw a `Refusal`, and change nothing, where the message is not in order. */
  readonly handlers: Handlers = {
    nickname: (seat, { nickname }) => {
      this.#requireLobby();
      this.#seats.rename(seat, nickname);
    },
    ready: (seat, { ready }) => {
      this.#requireLobby();
      seat.ready = ready;
    },
    settings: (seat, change) => {
      this.#requireHost(seat);
      this.#requireLobby();
      if (this.#plan.mode !== 'race')
        throw new Refusal('not-allowed', `A ${this.#plan.mode} has no settings.`);
      const settings = this.#plan.changed(change);
      if (this.#seats.all.length + settings.opponents.length > LIMITS.racers) {
        throw new Refusal('room-full', `A race has at most ${LIMITS.racers} racers, the AI included.`);
      }
      this.#plan.settings = settings;
      publishSettings(this.state, settings);
    },
    start: (seat, { force }) => {
      this.#requireHost(seat);
      this.#requireLobby();
      const waitsFor = this.#seats.all.find((other) => other !== seat && !other.ready);
      if (waitsFor && !force) throw new Refusal('not-ready', `${waitsFor.nickname} is not ready.`);
      this.#start();
    },
    end: (seat) => {
      this.#requireHost(seat);
      this.#requireRace().end();
    },
    move: (seat, move) => this.#requireRace().play(seat.id, move, Date.now()),
  };

  admit(request: SeatRequest): Seat {
    const { mode, settings } = this.#plan;
    return this.#seats.take(request, mode === 'race' ? LIMITS.racers - settings.opponents.length : 1);
  }

  /** Tells a player who has just connected where they stand. */
  welcome(seat: Seat): void {
    this.#wire.send(seat, 'welcome', { seat: seat.id, key: seat.key, now: Date.now() });
    if (!this.#race && (this.#plan.request.start || this.#plan.mode !== 'race')) this.#start();
    this.refresh();
    this.#brief(seat);
  }

  /** A player who leaves on purpose gives up the seat. One who drops out keeps it. */
  leave(seat: Seat, onPurpose: boolean): void {
    seat.awaySince = Date.now();
    if (onPurpose) this.#seats.release((other) => other === seat);
    this.refresh();
  }

  isDeserted(): boolean {
    return this.#seats.all.every((seat) => isAwayFor(seat, EMPTY_GRACE_MS, Date.now()));
  }

  close(): void {
    this.#race?.end();
  }

  /** Draws the consequences of whatever has changed, the passing of time included, and tells the room. */
  refresh(): void {
    const now = Date.now();
    const isGone = (seat: Seat): boolean => isAwayFor(seat, AWAY_GRACE_MS, now);
    const race = this.#running;
    if (race) {
      const stageOf = (seat: Seat) => race.match.racers[seat.id]?.stage;
      const racers = this.#seats.all.filter((seat) => stageOf(seat));
      const anyoneWaits =
        racers.some((seat) => stageOf(seat) === 'done') || this.#seats.all.some((seat) => !stageOf(seat));
      if (anyoneWaits && racers.every((seat) => stageOf(seat) === 'done' || isGone(seat)))
        race.finishWithoutWaiting();
    } else if (!this.#seats.all.every(isGone)) {
      // Those with a review to come back to keep their seats for longer.
      const hasReview = (seat: Seat): boolean => this.#race?.match.racers[seat.id] !== undefined;
      this.#seats.release((seat) => (hasReview(seat) ? isAwayFor(seat, EMPTY_GRACE_MS, now) : isGone(seat)));
    }
    this.#seats.settleHost(now);
    publish(this.state, this.#seats, this.#race);
    this.#wire.flushState();
  }

  get #running(): Race | undefined {
    return this.#race?.match.over ? undefined : this.#race;
  }

  #start(): void {
    const { mode, settings } = this.#plan;
    const { grader, log, newSeed } = this.#services;
    this.#seats.release((seat) => isAwayFor(seat, AWAY_GRACE_MS, Date.now()));
    const entrants: Entrant[] = [
      ...this.#seats.all.map(({ id, nickname }) => ({ id, nickname, level: null })),
      ...settings.opponents.map((level, index) => ({ id: `ai${index + 1}`, nickname: 'Resolver', level })),
    ];
    const startsAt = Date.now() + (mode === 'race' ? COUNTDOWN_MS : 0);
    const match = createMatch(
      settings,
      this.#plan.deal(newSeed()),
      entrants.map(({ id }) => id),
      startsAt,
    );

    const tell = (seats: Seat[]): void => {
      for (const seat of seats) this.#brief(seat);
      this.refresh();
    };
    this.#race = new Race(match, entrants, grader.for(this), {
      started: () => tell(this.#seats.all),
      moved: (id) => tell(this.#seats.all.filter((seat) => seat.id === id)),
      ended: () => {
        for (const seat of this.#seats.all) seat.ready = false;
        tell(this.#seats.all);
      },
      failed: (error) => log.error({ err: error }, 'an AI opponent stopped'),
    });
  }

  /** Sends a racer their view, or their review once the race is over. */
  #brief(seat: Seat): void {
    if (!this.#race?.match.racers[seat.id]) return;
    const { match, entrants, started } = this.#race;
    if (match.over && !seat.ready) this.#wire.send(seat, 'review', reviewFor(match, seat.id, entrants));
    if (!match.over && started) this.#wire.send(seat, 'view', viewFor(match, seat.id, Date.now()));
  }

  #requireHost(seat: Seat): void {
    if (seat !== this.#seats.host) throw new Refusal('not-host', 'Only the host can do that.');
  }

  #requireLobby(): void {
    if (this.#running) throw new Refusal('out-of-turn', 'That has to wait until the race is over.');
  }

  #requireRace(): Race {
    if (!this.#running) throw new Refusal('out-of-turn', 'No race is running.');
    return this.#running;
  }
}
