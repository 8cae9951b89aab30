import { setTimeout as sleep } from 'node:timers/promises';
import type { Match, MatchEvent } from '@mergerace/shared/match/match';
import { CLIENT_MESSAGES } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { RoomState, SettingsState } from '@mergerace/shared/protocol/state';
import { MODES } from '@mergerace/shared/table/modes';
import {
  applyTableEvent,
  createTable,
  requireLobby,
  runningMatch,
  type Seat,
  type Table,
  type TableEvent,
} from '@mergerace/shared/table/table';
import { z } from 'zod';
import { guestIdOf } from '../../league/guests.ts';
import { settle } from '../../league/settlement.ts';
import { hashOf } from '../../secrets.ts';
import { Journal } from '../../store/journal.ts';
import { Race } from '../race.ts';
import type { Services } from '../services.ts';
import {
  type Admission,
  dispatch,
  type Handlers,
  onlooker,
  unknownSeat,
  type Venue,
  type Visitor,
  type Wire,
} from '../venue.ts';
import { Attendance, AWAY_GRACE_MS, EMPTY_GRACE_MS, LEFT_AFTER_MS } from './attendance.ts';
import { Briefing } from './briefing.ts';
import { checkedChange } from './plan.ts';
import { publish, publishProgress } from './publish.ts';
import { Starter } from './starter.ts';

export const TABLE_FOLD = { start: createTable, apply: applyTableEvent };

/** Nearly every message is a move. */
const MESSAGES = { ...CLIENT_MESSAGES, move: z.compile(CLIENT_MESSAGES.move) };

/** How often absences are looked at while there are any, and a settlement that failed is tried again. */
const UPKEEP_MS = 1000;

/** Reads a table from its log. A running match stood still from `aliveAt` until now. */
export async function loadTable(
  services: Services,
  code: string,
  aliveAt: number,
): Promise<((wire: Wire) => Venue) | undefined> {
  const journal = await Journal.open(services.store, code, TABLE_FOLD, (table, lastAt): TableEvent[] => {
    const at = Date.now();
    const gap = { type: 'gap', at, from: Math.max(aliveAt, lastAt) } as const;
    return runningMatch(table) ? [{ type: 'played', at, round: table.round, event: gap }] : [];
  });
  return journal && ((wire) => new TableVenue(journal, services, wire));
}

/** A room of racers, from lobby to race and back. */
export class TableVenue implements Venue {
  readonly state: RoomState;
  readonly #journal: Journal<Table, TableEvent>;
  readonly #services: Services;
  readonly #wire: Wire;
  readonly #attendance = new Attendance();
  readonly #briefing: Briefing;
  readonly #starter: Starter;
  #race: Race | undefined;
  #settling: Promise<void> | undefined;
  #upkeep: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(journal: Journal<Table, TableEvent>, services: Services, wire: Wire) {
    this.#journal = journal;
    this.#services = services;
    this.#wire = wire;
    this.#briefing = new Briefing(wire);
    this.#starter = new Starter(journal, services, this.#attendance);
    const { mode, request, settings, match } = journal.state;
    this.state = new RoomState().assign({ mode, lesson: request.lesson ?? '', pausedAt: 0 });
    this.state.settings = new SettingsState(settings);
    journal.listener = {
      stored: (events) => this.#stored(events),
      failed: (error) => this.#failed(error),
      lost: () => wire.close(),
    };
    if (match?.over) this.#settling = this.#settle(journal.state);
    else if (match) this.#runRace();
    this.#watchAbsences(AWAY_GRACE_MS);
  }

  readonly #handlers: Handlers<typeof CLIENT_MESSAGES> = {
    nickname: ({ id }, { nickname }) => {
      if (MODES[this.#table.mode].isPublic)
        throw new Refusal('not-allowed', 'Change your nickname on the home page.');
      return this.#journal.record({ type: 'renamed', at: Date.now(), seat: id, nickname });
    },
    ready: ({ id }, { ready }) => {
      requireLobby(this.#table);
      this.#attendance.of(id).ready = ready;
      this.#refresh();
    },
    settings: ({ id }, wanted) => {
      this.#requireHost(id);
      const { mode, settings } = this.#table;
      if (mode !== 'race') throw new Refusal('not-allowed', 'This room has no settings.');
      return this.#journal.record({
        type: 'settings',
        at: Date.now(),
        change: checkedChange(this.#services, settings, wanted),
      });
    },
    start: ({ id }, { force }) => {
      this.#requireHost(id);
      requireLobby(this.#table);
      const waitsFor = this.#table.seats.find(
        (other) => other.id !== id && !this.#attendance.of(other.id).ready,
      );
      if (waitsFor && !force) throw new Refusal('not-ready', `${waitsFor.nickname} is not ready.`);
      return this.#starter.start();
    },
    end: ({ id }) => {
      this.#requireHost(id);
      this.#requireRace();
      return this.#recordPlay(this.#table.round, { type: 'end', at: Date.now() });
    },
    move: ({ id, lagMs }, move) => this.#requireRace().play(id, move, Date.now(), { lagMs }),
  };

  async admit({ role, nickname, key, guest, knownOnly, invited }: Admission): Promise<Visitor> {
    const { isRace, isPublic } = MODES[this.#table.mode];
    if (role === 'host') throw new Refusal('no-such-room', 'No class has that code.');
    if (role === 'watcher' && !knownOnly) {
      // Its puzzles are those of everybody who has yet to play today.
      if (!isRace || this.#table.mode === 'daily')
        throw new Refusal('not-allowed', 'This room cannot be watched.');
      return onlooker(role, this.#briefing.watchers.size);
    }

    const keyHash = hashOf(key);
    const find = (): Seat | undefined => this.#table.seats.find((seat) => seat.keyHash === keyHash);
    if (!find() && !knownOnly) {
      if (isPublic && !invited) throw new Refusal('room-full', 'You have no seat in this race.');
      await this.#journal.record({
        type: 'seated',
        at: Date.now(),
        nickname,
        keyHash,
        guest: guest && guestIdOf(guest),
      });
    }
    const seat = find();
    if (!seat) throw unknownSeat();
    return { id: seat.id, role: 'player' };
  }

  arrive({ id, role }: Visitor): void {
    if (role === 'watcher') this.#briefing.watchers.add(id);
    else this.#attendance.of(id).awaySince = null;
    this.#tell([id], id);
    this.#starter.consider();
  }

  /** A player who leaves on purpose gives up the seat. One who drops out keeps it. */
  leave({ id }: Visitor, onPurpose: boolean): void {
    if (this.#briefing.watchers.delete(id)) return;
    this.#attendance.of(id).awaySince = Date.now();
    if (onPurpose) this.#unseat((other) => other === id);
    this.#refresh();
    this.#watchAbsences(UPKEEP_MS);
  }

  receive(visitor: Visitor, type: string, message: unknown): unknown {
    if (visitor.role === 'watcher') throw new Refusal('not-allowed', 'A spectator can only watch.');
    return dispatch(MESSAGES, this.#handlers, visitor, type, message);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#upkeep);
    this.#starter.stop();
    this.#race?.stop();
    await this.#journal.close();
    await this.#settling;
  }

  get #table(): Table {
    return this.#journal.state;
  }

  #recordPlay(round: number, event: MatchEvent): Promise<void> {
    const absent =
      event.type === 'end'
        ? this.#seatsWhere((id) => this.#attendance.isAwayFor(id, LEFT_AFTER_MS))
        : undefined;
    return this.#journal.record({ type: 'played', at: Date.now(), round, event, absent });
  }

  #runRace(): void {
    const { round, entrants, ghost } = this.#table;
    const log = {
      match: () => this.#table.match as Match,
      record: (event: MatchEvent) => this.#recordPlay(round, event),
    };
    this.#briefing.begin();
    this.#race = new Race(
      log,
      entrants,
      this.#services,
      () => this.#tell(this.#seatsWhere(() => true)),
      ghost,
    );
  }

  /** Tries until it is done, or until the room stops: whoever opens it next tries again. */
  async #settle(table: Table): Promise<void> {
    try {
      const ratings = await settle(this.#services.store.db, this.#journal.code, table);
      if (this.#stopped || table.round !== this.#table.round) return;
      this.#briefing.ratings = ratings;
      this.#briefing.announce(this.#table);
    } catch (error) {
      this.#services.log.error({ err: error }, 'a match could not be settled');
      if (!this.#stopped) await sleep(UPKEEP_MS).then(() => this.#settle(table));
    }
  }

  #stored(events: readonly TableEvent[]): void {
    const movers = events.map((event) =>
      event.type === 'played' && event.event.type === 'move' ? event.event.racer : '',
    );
    if (!movers.includes('')) this.#moved(movers);
    else this.#changed(events);
  }

  /** Nearly all that happens, so it touches only the racers' own seats. */
  #moved(racers: string[]): void {
    if (this.#stopped) return;
    if (racers.filter((id) => publishProgress(this.state, this.#table, id)).length) this.#wire.flushState();
    for (const id of racers) this.#briefing.brief(this.#table, id, true);
    this.#briefing.showWatchers(this.#table, true);
    if (racers.some((id) => this.#table.match?.racers[id]?.stage === 'done')) this.#refresh();
  }

  #changed(events: readonly TableEvent[]): void {
    const told = new Set<string>();
    for (const event of events) {
      const played = event.type === 'played' ? event.event : undefined;
      if (played?.type === 'move') told.add(played.racer);
      else if (played || event.type === 'started') for (const { id } of this.#table.seats) told.add(id);

      if (played?.type === 'end') {
        this.#race?.stop();
        this.#settling = this.#settle(this.#table);
        for (const { id } of this.#table.seats) this.#attendance.of(id).ready = false;
      }
      if (this.#stopped) continue;
      if (event.type === 'seated') this.#watchAbsences(UPKEEP_MS);
      if (event.type === 'settings') this.state.settings = new SettingsState(this.#table.settings);
      if (event.type === 'started') this.#runRace();
    }
    if (!this.#stopped) this.#tell(told);
  }

  #failed(error: Error): void {
    this.#services.log.error({ err: error }, 'a write failed');
    const message = 'The server cannot write to its database, so moves are not being saved.';
    this.#wire.send(this.#attendance.host, 'refused', { code: 'not-stored', message });
  }

  #tell(ids: Iterable<string>, newcomer?: string): void {
    this.#refresh();
    const isOver = !runningMatch(this.#table);
    const started = this.#race?.started ?? false;
    for (const id of ids) {
      const isSeated = this.#table.seats.some((seat) => seat.id === id);
      if (isSeated && (isOver ? !this.#attendance.of(id).ready : started))
        this.#briefing.brief(this.#table, id);
    }
    this.#briefing.showWatchers(this.#table, started, newcomer);
  }

  /** Draws the consequences of whatever has changed, the passing of time included, and tells the room. */
  #refresh(): void {
    const { seats } = this.#table;
    const match = runningMatch(this.#table);
    const isRacing = (id: string): boolean => (match?.racers[id]?.stage ?? 'done') !== 'done';
    const anyoneWaits = seats.some(({ id }) => !isRacing(id));
    const anyoneRaces = seats.some(
      ({ id }) => isRacing(id) && !this.#attendance.isAwayFor(id, AWAY_GRACE_MS),
    );
    if (match && anyoneWaits && !anyoneRaces) this.#race?.finishWithoutWaiting();

    this.#attendance.settle(seats);
    publish(this.state, this.#table, this.#attendance, this.#race?.started ?? false);
    this.#wire.flushState();
  }

  /** Runs only while somebody is away. */
  #watchAbsences(afterMs: number): void {
    clearTimeout(this.#upkeep);
    this.#upkeep = setTimeout(() => {
      const { seats, match } = this.#table;
      const isAwayFor = (ms: number) => (seat: Seat) => this.#attendance.isAwayFor(seat.id, ms);
      if (seats.every(isAwayFor(EMPTY_GRACE_MS))) return void this.#close();
      // Those with a review to come back to keep their seats for longer.
      if (!runningMatch(this.#table) && !seats.every(isAwayFor(AWAY_GRACE_MS)))
        this.#unseat((id) =>
          this.#attendance.isAwayFor(id, match?.racers[id] ? EMPTY_GRACE_MS : AWAY_GRACE_MS),
        );
      this.#refresh();
      if (seats.some(isAwayFor(0))) this.#watchAbsences(UPKEEP_MS);
    }, afterMs).unref();
  }

  async #close(): Promise<void> {
    if (runningMatch(this.#table))
      await this.#recordPlay(this.#table.round, { type: 'end', at: Date.now() }).catch(() => {});
    await this.#settling;
    this.#wire.close({ forGood: !runningMatch(this.#table) });
  }

  #seatsWhere(holds: (id: string) => boolean): string[] {
    return this.#table.seats.map(({ id }) => id).filter(holds);
  }

  /** If that cannot be stored they are merely away, and their seats are freed later. */
  #unseat(isGone: (id: string) => boolean): void {
    const seats = this.#seatsWhere(isGone);
    if (seats.length) this.#journal.record({ type: 'unseated', at: Date.now(), seats }).catch(() => {});
  }

  #requireHost(id: string): void {
    if (id !== this.state.host) throw new Refusal('not-host', 'Only the host can do that.');
  }

  #requireRace(): Race {
    if (!this.#race || !runningMatch(this.#table)) throw new Refusal('out-of-turn', 'No race is running.');
    return this.#race;
  }
}
