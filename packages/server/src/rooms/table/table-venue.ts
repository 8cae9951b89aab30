import type { Match } from '@mergerace/shared/match/match';
import { reviewFor } from '@mergerace/shared/match/review';
import { viewFor } from '@mergerace/shared/match/view';
import { CLIENT_MESSAGES } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { RoomState, SettingsState } from '@mergerace/shared/protocol/state';
import {
  applyTableEvent,
  createTable,
  requireLobby,
  runningMatch,
  type Table,
  type TableEvent,
} from '@mergerace/shared/table/table';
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
import { Attendance, AWAY_GRACE_MS, EMPTY_GRACE_MS } from './attendance.ts';
import { checkedChange, dealFor } from './plan.ts';
import { publish } from './publish.ts';

export const TABLE_FOLD = { start: createTable, apply: applyTableEvent };

const COUNTDOWN_MS = 3000;
/** How often absences are looked at, while there are any. */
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
  readonly #watchers = new Set<string>();
  #race: Race | undefined;
  #upkeep: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(journal: Journal<Table, TableEvent>, services: Services, wire: Wire) {
    this.#journal = journal;
    this.#services = services;
    this.#wire = wire;
    const { mode, request, settings } = journal.state;
    this.state = new RoomState().assign({ mode, lesson: request.lesson ?? '', pausedAt: 0 });
    this.state.settings = new SettingsState(settings);
    journal.listener = {
      stored: (events) => this.#stored(events),
      failed: (error) => this.#failed(error),
      lost: () => wire.close(),
    };
    if (runningMatch(journal.state)) this.#runRace();
    this.#watchAbsences(AWAY_GRACE_MS);
  }

  readonly #handlers: Handlers<typeof CLIENT_MESSAGES> = {
    nickname: ({ id }, { nickname }) =>
      this.#journal.record({ type: 'renamed', at: Date.now(), seat: id, nickname }),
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
      return this.#start();
    },
    end: ({ id }) => {
      this.#requireHost(id);
      this.#requireRace();
      const at = Date.now();
      return this.#journal.record({
        type: 'played',
        at,
        round: this.#table.round,
        event: { type: 'end', at },
      });
    },
    move: ({ id, lagMs }, move) => this.#requireRace().play(id, move, Date.now(), { lagMs }),
  };

  async admit({ role, nickname, key, knownOnly }: Admission): Promise<Visitor> {
    if (role === 'host') throw new Refusal('no-such-room', 'No class has that code.');
    if (role === 'watcher' && !knownOnly) return onlooker(role, this.#watchers.size);
    const keyHash = hashOf(key);
    const find = () => this.#table.seats.find((seat) => seat.keyHash === keyHash);
    if (!find() && !knownOnly)
      await this.#journal.record({ type: 'seated', at: Date.now(), nickname, keyHash });
    const seat = find();
    if (!seat) throw unknownSeat();
    return { id: seat.id, role: 'player' };
  }

  arrive({ id, role }: Visitor): void {
    if (role === 'watcher') this.#watchers.add(id);
    else this.#attendance.of(id).awaySince = null;
    this.#refresh();
    this.#brief(id);
    const { round, mode, request } = this.#table;
    if (role === 'player' && !round && (request.start || mode !== 'race')) this.#start().catch(() => {});
  }

  /** A player who leaves on purpose gives up the seat. One who drops out keeps it. */
  leave({ id }: Visitor, onPurpose: boolean): void {
    if (this.#watchers.delete(id)) return;
    this.#attendance.of(id).awaySince = Date.now();
    if (onPurpose) void this.#unseat((other) => other === id);
    this.#refresh();
    this.#watchAbsences(UPKEEP_MS);
  }

  receive(visitor: Visitor, type: string, message: unknown): Promise<void> {
    if (visitor.role === 'watcher') throw new Refusal('not-allowed', 'A spectator can only watch.');
    return dispatch(CLIENT_MESSAGES, this.#handlers, visitor, type, message);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#upkeep);
    this.#race?.stop();
    return this.#journal.close();
  }

  get #table(): Table {
    return this.#journal.state;
  }

  async #start(): Promise<void> {
    const deal = dealFor(this.#services, this.#table);
    const at = Date.now();
    const startsAt = at + (this.#table.mode === 'race' ? COUNTDOWN_MS : 0);
    void this.#unseat((id) => this.#attendance.isAwayFor(id, AWAY_GRACE_MS));
    await this.#journal.record({ type: 'started', at, deal, startsAt });
  }

  #runRace(): void {
    const { round, entrants, seats } = this.#table;
    const log = {
      match: () => this.#table.match as Match,
      record: (event) => this.#journal.record({ type: 'played', at: Date.now(), round, event }),
    } satisfies ConstructorParameters<typeof Race>[0];
    this.#race = new Race(log, entrants, this.#services, () => this.#tell(seats.map(({ id }) => id)));
  }

  #stored(events: readonly TableEvent[]): void {
    if (this.#stopped) return;
    const told = new Set<string>();
    for (const event of events) {
      const played = event.type === 'played' ? event.event : undefined;
      if (played?.type === 'move') told.add(played.racer);
      else if (played || event.type === 'started') for (const { id } of this.#table.seats) told.add(id);

      if (event.type === 'seated') this.#watchAbsences(UPKEEP_MS);
      if (event.type === 'settings') this.state.settings = new SettingsState(this.#table.settings);
      if (event.type === 'started') this.#runRace();
      if (played?.type === 'end') {
        this.#race?.stop();
        for (const { id } of this.#table.seats) this.#attendance.of(id).ready = false;
      }
    }
    this.#tell(told);
  }

  #failed(error: Error): void {
    this.#services.log.error({ err: error }, 'a write failed');
    const message = 'The server cannot write to its database, so moves are not being saved.';
    this.#wire.send(this.#attendance.host, 'refused', { code: 'not-stored', message });
  }

  #tell(ids: Iterable<string>): void {
    this.#refresh();
    for (const id of ids) this.#brief(id);
  }

  /** Sends a racer their view, or their review once the race is over. */
  #brief(id: string): void {
    const { match, entrants, round, seats } = this.#table;
    if (!match?.racers[id] || !seats.some((seat) => seat.id === id)) return;
    if (match.over && !this.#attendance.of(id).ready)
      this.#wire.send(id, 'review', reviewFor(match, id, entrants, round));
    if (!match.over && this.#race?.started) this.#wire.send(id, 'view', viewFor(match, id, Date.now()));
  }

  /** Draws the consequences of whatever has changed, the passing of time included, and tells the room. */
  #refresh(): void {
    const { seats } = this.#table;
    const match = runningMatch(this.#table);
    const stages = seats.map(({ id }) => match?.racers[id]?.stage);
    const anyoneWaits = stages.some((stage) => !stage || stage === 'done');
    const anyoneRaces = seats.some(
      ({ id }, index) =>
        stages[index] && stages[index] !== 'done' && !this.#attendance.isAwayFor(id, AWAY_GRACE_MS),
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
      const isAwayFor = (ms: number) => (seat: { id: string }) => this.#attendance.isAwayFor(seat.id, ms);
      if (seats.every(isAwayFor(EMPTY_GRACE_MS))) return void this.#close();
      // Those with a review to come back to keep their seats for longer.
      if (!runningMatch(this.#table) && !seats.every(isAwayFor(AWAY_GRACE_MS)))
        void this.#unseat((id) =>
          this.#attendance.isAwayFor(id, match?.racers[id] ? EMPTY_GRACE_MS : AWAY_GRACE_MS),
        );
      this.#refresh();
      if (seats.some(isAwayFor(0))) this.#watchAbsences(UPKEEP_MS);
    }, afterMs).unref();
  }

  async #close(): Promise<void> {
    const at = Date.now();
    if (runningMatch(this.#table))
      await this.#journal
        .record({ type: 'played', at, round: this.#table.round, event: { type: 'end', at } })
        .catch(() => {});
    this.#wire.close({ forGood: !runningMatch(this.#table) });
  }

  /** If that cannot be stored they are merely away, and their seats are freed later. */
  async #unseat(isGone: (id: string) => boolean): Promise<void> {
    const seats = this.#table.seats.map(({ id }) => id).filter(isGone);
    if (seats.length) await this.#journal.record({ type: 'unseated', at: Date.now(), seats }).catch(() => {});
  }

  #requireHost(id: string): void {
    if (id !== this.#attendance.host) throw new Refusal('not-host', 'Only the host can do that.');
  }

  #requireRace(): Race {
    if (!this.#race || !runningMatch(this.#table)) throw new Refusal('out-of-turn', 'No race is running.');
    return this.#race;
  }
}
