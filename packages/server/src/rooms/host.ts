import { randomUUID } from 'node:crypto';
import type { MatchEvent, Played } from '@mergerace/shared/match/match';
import type { Move } from '@mergerace/shared/match/moves';
import { CLOSE_LEFT, CLOSE_REMOVED, CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { Presence } from '@mergerace/shared/roster/presence';
import { type Roster, seatByKey } from '@mergerace/shared/roster/roster';
import { Timer } from '../clock.ts';
import { hashOf } from '../secrets.ts';
import { Journal } from '../store/journal.ts';
import { requireHostKey, requireSeat, seatingOf } from './admission.ts';
import type { Activity, Room, RoomEvent, RoomKind, RunningMatch } from './kind.ts';
import { MatchRunner } from './match-runner.ts';
import type { Services } from './services.ts';
import type { Admission, Role, Sockets, Visitor } from './visitor.ts';

/** Consoles, or projectors and spectators, in one room. */
const MAX_ONLOOKERS = 100;
/** With nobody connected for this long, a room leaves memory until somebody comes. */
export const IDLE_MS = 60_000;

/** The database has been away since `since`. `paused` is what the room's host has asked for meanwhile. */
interface Outage {
  since: number;
  cause: string;
  paused?: boolean;
  ending?: Promise<void>;
}

type AnyState = { roster: Roster };
type AnyEvent = { at: number };

/** An open room of whatever kind, as the transport uses it. */
export type Host = Omit<RoomHost<AnyState, AnyEvent>, 'record' | 'activity'> & {
  activity: Pick<Activity<AnyEvent>, 'shared' | 'course' | 'receive' | 'requests' | 'refresh'>;
};

function inEach(running: RunningMatch[], event: MatchEvent): Played[] {
  return running.map(({ round }) => ({ type: 'played', at: event.at, round, event }));
}

function endsMatch(event: RoomEvent): boolean {
  return event.type === 'played' && event.event.type === 'end';
}

/**
 * Reads a room from its log, and gives the way to open it. Its matches stood still from `aliveAt` until now.
 * Undefined if another process wrote in the meantime.
 */
export async function loadRoom<State extends AnyState, Event extends AnyEvent>(
  kind: RoomKind<State, Event>,
  services: Services,
  code: string,
  aliveAt: number,
): Promise<((sockets: Sockets) => Host) | undefined> {
  const journal = await Journal.open(services.store, code, kind.reducer, (state, lastAt) =>
    inEach(kind.running(state), { type: 'gap', at: services.clock.now(), from: Math.max(aliveAt, lastAt) }),
  );
  return journal && ((sockets) => new RoomHost(kind, journal, services, sockets));
}

/** Runs a room of any kind: who is let in and who is there, storing its events, and the clocks of its matches. */
export class RoomHost<State extends AnyState, Event extends AnyEvent> implements Room<State, Event> {
  readonly code: string;
  readonly services: Services;
  readonly sockets: Sockets;
  readonly presence: Presence;
  readonly activity: Activity<Event>;
  readonly #kind: RoomKind<State, Event>;
  readonly #journal: Journal<State, Event | RoomEvent>;
  readonly #visitors = new Map<string, Role>();
  readonly #runners = new Map<number, MatchRunner>();
  readonly #judging = new Set<Promise<unknown>>();
  readonly #idle: Timer;
  #outage: Outage | undefined;
  #stopped = false;

  constructor(
    kind: RoomKind<State, Event>,
    journal: Journal<State, Event | RoomEvent>,
    services: Services,
    sockets: Sockets,
  ) {
    this.code = journal.code;
    this.services = services;
    this.sockets = sockets;
    this.presence = new Presence(services.clock.now());
    this.#kind = kind;
    this.#journal = journal;
    this.#idle = new Timer(services.clock);
    journal.listener = {
      stored: (events) => this.#stored(events),
      failed: (error, since) => {
        services.log.error({ err: error }, 'a write failed');
        this.stall(error, since);
      },
      lost: () => sockets.close(),
    };
    this.#runMatches();
    this.activity = kind.open(this);
    this.keepOpen();
  }

  get state(): State {
    const { state } = this.#journal;
    return this.#outage ? this.#pausesAt(this.#outage.since).reduce(this.#kind.reducer.apply, state) : state;
  }

  get storageFailure(): string {
    return this.#outage?.cause ?? '';
  }

  get isPaused(): boolean {
    return this.#outage?.paused ?? this.#running.some(({ match }) => match.pausedAt !== null);
  }

  /** Until when its clocks have run. */
  get aliveAt(): number {
    return this.#outage?.since ?? this.services.clock.now();
  }

  visitors(role: Role): string[] {
    return [...this.#visitors.keys()].filter((id) => this.#visitors.get(id) === role);
  }

  keepOpen(): void {
    this.#idle.after(IDLE_MS, () =>
      this.#visitors.size || this.#judging.size || this.activity.isBusy
        ? this.keepOpen()
        : this.sockets.close(),
    );
  }

  /** Whether the room has a place for this key already. */
  knows({ role, key }: Admission): boolean {
    return role === 'host' || (role === 'player' && seatByKey(this.state.roster, hashOf(key)) !== undefined);
  }

  /**
   * Throws a `Refusal` unless `admit` would let them in. It takes no seat, so a request that never connects
   * leaves nothing behind. A seat code is the exception: it moves a seat that is there already.
   */
  async check(admission: Admission): Promise<void> {
    const { role, key } = admission;
    const { state } = this;
    if (role === 'host') requireHostKey(state.roster, key);
    if (role !== 'player' && this.visitors(role).length >= MAX_ONLOOKERS)
      throw new Refusal('too-many-watchers');
    if (this.knows(admission)) return;
    this.activity.checkNewcomer(admission);
    if (role !== 'player') return;
    const seating = seatingOf(state.roster, admission, this.services.clock.now());
    if (seating.type === 'reclaimed') await this.record(seating);
    else this.#kind.reducer.apply(state, seating);
  }

  /** Gives who this is, and seats them if they are new. It may be repeated. */
  async admit(admission: Admission): Promise<Visitor> {
    const { role, key } = admission;
    await this.check(admission);
    if (role !== 'player') return { id: randomUUID(), role };
    if (!this.knows(admission))
      await this.record(seatingOf(this.state.roster, admission, this.services.clock.now()));
    return { id: requireSeat(this.state.roster, key).id, role };
  }

  arrive(visitor: Visitor): void {
    this.#visitors.set(visitor.id, visitor.role);
    if (visitor.role === 'player') this.presence.arrive(visitor.id);
    this.activity.arrived(visitor);
  }

  /** `onPurpose`: the client said goodbye, and did not just lose its connection. */
  depart(visitor: Visitor, onPurpose: boolean): void {
    this.#visitors.delete(visitor.id);
    if (visitor.role === 'player') this.presence.depart(visitor.id, this.services.clock.now());
    this.keepOpen();
    this.activity.departed(visitor, onPurpose);
  }

  async record(...events: (Event | RoomEvent)[]): Promise<void> {
    if (this.#judging.size && (events as RoomEvent[]).some(endsMatch))
      await Promise.allSettled(this.#judging);
    if (this.#outage) await this.resume();
    return this.#journal.record(...events);
  }

  beforeEnd<T>(work: Promise<T>): Promise<T> {
    this.#judging.add(work);
    return work.finally(() => this.#judging.delete(work));
  }

  async recordInRunning(event: MatchEvent): Promise<void> {
    if (!this.#running.length) throw new Refusal('no-round');
    return this.record(...inEach(this.#running, event));
  }

  /** During an outage the clocks stand still anyway, and the wish is stored with the end of the outage. */
  async pause(paused: boolean): Promise<void> {
    const at = this.services.clock.now();
    await this.recordInRunning({ type: paused ? 'pause' : 'resume', at }).catch((error) => {
      if (!this.#outage || !this.#running.length) throw error;
      this.#outage.paused = paused;
    });
  }

  async play(round: number, { id, lagMs }: Visitor, move: Move): Promise<void> {
    if (this.#outage) await this.resume();
    const runner = this.#runners.get(round);
    if (!runner) throw new Refusal('race-over');
    const played = runner.play(id, move, this.services.clock.now(), { lagMs });
    // An agent can take long to advise, and its advice is of no use once the time is up.
    return move.action === 'ask' ? played : this.beforeEnd(played);
  }

  finish(round: number): void {
    this.#runners.get(round)?.finishWithoutWaiting();
  }

  /** The database cannot be written. Nobody can move, so nobody's clock runs. */
  stall({ message }: Error, since: number): void {
    if (this.#outage || this.#stopped) return;
    this.#outage = { since, cause: message };
    this.#runMatches();
    this.activity.clockChanged();
  }

  /** Tries to end an outage, by storing it as a pause. */
  async resume(): Promise<void> {
    const outage = this.#outage;
    if (!outage) return;
    const resumes = this.isPaused
      ? []
      : inEach(this.#running, { type: 'resume', at: this.services.clock.now() });
    outage.ending ??= this.#journal
      .record(...this.#pausesAt(outage.since), ...resumes)
      .then(() => {
        this.#outage = undefined;
        if (this.#stopped) return;
        this.#runMatches();
        this.activity.clockChanged();
      })
      .finally(() => {
        outage.ending = undefined;
      });
    return outage.ending;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#idle.stop();
    for (const runner of this.#runners.values()) runner.stop();
    await this.#journal.close();
    await this.activity.stop();
  }

  get #running(): RunningMatch[] {
    return this.#kind.running(this.#journal.state);
  }

  #pausesAt(at: number): Played[] {
    return inEach(this.#running, { type: 'pause', at });
  }

  #stored(events: readonly (Event | RoomEvent)[]): void {
    if (this.#stopped) return;
    for (const event of events as readonly RoomEvent[]) {
      if (event.type === 'removed') this.sockets.dismiss(event.seat, CLOSE_REMOVED);
      if (event.type === 'left') for (const seat of event.seats) this.sockets.dismiss(seat, CLOSE_LEFT);
      if (event.type === 'reclaimed')
        this.sockets.dismiss(seatByKey(this.state.roster, event.keyHash)?.id ?? '', CLOSE_SEAT_TAKEN_OVER);
    }
    this.#runMatches();
    this.activity.stored(events);
  }

  /** Keeps one runner for each running match, and tells it how the match stands. */
  #runMatches(): void {
    const running = this.#kind.running(this.state);
    for (const [round, runner] of this.#runners) {
      if (running.some((other) => other.round === round)) continue;
      runner.stop();
      this.#runners.delete(round);
    }
    for (const lineUp of running) {
      const { round } = lineUp;
      const runner = this.#runners.get(round);
      if (runner) runner.update(lineUp.match);
      else
        this.#runners.set(
          round,
          new MatchRunner(lineUp, this.services, {
            record: (event) => this.record({ type: 'played', at: this.services.clock.now(), round, event }),
            started: () => this.activity.clockChanged(),
          }),
        );
    }
  }
}
