import { randomUUID } from 'node:crypto';
import { fold, LOG_FORMAT, type Reducer } from '@mergerace/shared/log/log';
import { CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { type Clock, systemClock } from '../clock.ts';
import { hashOf, randomCode } from '../secrets.ts';
import type { Database } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import type { StoredKind } from './tables.ts';

/** A process that has not been heard of for this long has died. */
export const SILENCE_MS = 4000;
const CODES_PER_QUERY = 1000;

/** A log that this version cannot decode. Nothing is written to it. */
export class UnreadableLog extends Error {
  readonly room: string;

  constructor(room: string, cause: unknown) {
    super('a log cannot be decoded', { cause });
    this.room = room;
  }
}

export interface StoredRoom {
  code: string;
  kind: StoredKind;
  owner: string | null;
  instance: string | null;
  /** The last moment at which some process is known to have run it. */
  aliveAt: number;
}

/** The rooms and their logs, as one process sees them. */
export class Store {
  readonly db: Database;
  readonly clock: Clock;
  readonly processId = randomUUID();
  readonly #commits: GroupCommit;

  constructor(db: Database, clock = systemClock) {
    this.clock = clock;
    this.db = db;
    this.#commits = new GroupCommit(db);
  }

  /** Starts a log with its first event, under a code that no other room has. */
  async create(kind: StoredKind, first: object): Promise<string> {
    const code = randomCode(CODE_LENGTH);
    const room = { code, kind, format: LOG_FORMAT, touched_at: this.clock.now(), needed_until: 0, closed: 0 };
    const isNew = await this.db.transaction().execute(async (db) => {
      const inserted = await db
        .insertInto('rooms')
        .values(room)
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .executeTakeFirst();
      if (inserted)
        await db
          .insertInto('events')
          .values({ room: code, seq: 0, body: JSON.stringify([first]), format: LOG_FORMAT })
          .execute();
      return inserted !== undefined;
    });
    return isNew ? code : this.create(kind, first);
  }

  async find(code: string): Promise<StoredRoom | undefined> {
    const row = await this.db
      .selectFrom('rooms')
      .leftJoin('processes', 'processes.id', 'rooms.owner')
      .select(['kind', 'owner', 'instance', 'touched_at', 'beat_at'])
      .where('code', '=', code)
      .where('closed', '=', 0)
      .executeTakeFirst();
    if (!row) return undefined;
    const { kind, owner, instance, touched_at, beat_at } = row;
    return { code, kind, owner, instance, aliveAt: Math.max(touched_at, beat_at ?? 0) };
  }

  /** Takes a room as it was found. False if another process was quicker. */
  async claim({ code, instance: found }: StoredRoom, instance: string): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('rooms')
      .set({ owner: this.processId, instance, touched_at: this.clock.now() })
      .where('code', '=', code)
      .where('instance', found === null ? 'is' : '=', found)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Lets go of a room, unless another process has taken it. */
  async release(code: string, instance: string, at: number, closed: boolean): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ owner: null, instance: null, touched_at: at, closed: Number(closed) })
      .where('code', '=', code)
      .where('instance', '=', instance)
      .execute();
  }

  /** Lets go of all of this process's rooms in one write. */
  async releaseAll(at: number): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ owner: null, instance: null, touched_at: at })
      .where('owner', '=', this.processId)
      .execute();
  }

  /** Those of these rooms that are still this process's. */
  async stillOwned(codes: readonly string[]): Promise<Set<string>> {
    const owned = new Set<string>();
    for (let from = 0; from < codes.length; from += CODES_PER_QUERY) {
      const rooms = await this.db
        .selectFrom('rooms')
        .select('code')
        .where('code', 'in', codes.slice(from, from + CODES_PER_QUERY))
        .where('owner', '=', this.processId)
        .execute();
      for (const { code } of rooms) owned.add(code);
    }
    return owned;
  }

  /** Whether a room's log holds the hash of this key, as it does for its seats and its host. */
  async knows(code: string, key: string): Promise<boolean> {
    const row = await this.db
      .selectFrom('events')
      .select('seq')
      .where('room', '=', code)
      .where('body', 'like', `%"${hashOf(key)}"%`)
      .limit(1)
      .executeTakeFirst();
    return row !== undefined;
  }

  /** The kind of a room whose log is still there, even if it has closed. */
  async kindOf(code: string): Promise<StoredKind | undefined> {
    return (await this.db.selectFrom('rooms').select('kind').where('code', '=', code).executeTakeFirst())
      ?.kind;
  }

  /** The state that a room's log adds up to, and the place of its next row. `visit` is told each event. */
  async read<State, Event>(
    code: string,
    reducer: Reducer<State, Event>,
    visit?: (event: Event, state: State) => void,
  ): Promise<{ state: State; seq: number }> {
    const rows = await this.db
      .selectFrom('events')
      .innerJoin('rooms', 'rooms.code', 'events.room')
      .select(({ fn }) => ['body', fn.coalesce('events.format', 'rooms.format').as('format')])
      .where('room', '=', code)
      .orderBy('seq')
      .execute();
    let state: State | undefined;
    try {
      state = fold(reducer, rows, visit);
    } catch (error) {
      throw new UnreadableLog(code, error);
    }
    if (!state) throw new Refusal('no-such-room');
    return { state, seq: rows.length };
  }

  /**
   * Adds a row in the next commit, with the events that `eventsNow` gives when that begins. False if another
   * process has written at that place, which means that the room is no longer ours.
   */
  append(code: string, seq: number, eventsNow: () => readonly object[] | undefined): Promise<boolean> {
    return this.#commits.insert(() => {
      const events = eventsNow();
      return events && { room: code, seq, body: JSON.stringify(events), format: LOG_FORMAT };
    });
  }

  async keepUntil(code: string, time: number): Promise<void> {
    await this.db.updateTable('rooms').set({ needed_until: time }).where('code', '=', code).execute();
  }

  async remove(code: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('events').where('room', '=', code).execute();
      await db.deleteFrom('rooms').where('code', '=', code).execute();
    });
  }

  /** Removes the rooms that nobody has needed since `time`. */
  async removeUnusedSince(time: number): Promise<void> {
    await this.#removeEach(await this.#unusedSince(time).execute());
    await this.db.deleteFrom('processes').where('beat_at', '<', time).execute();
  }

  /** Removes the rooms that were made before `time` and never used: a room with no seat, a class never opened. */
  async removeNeverJoined(kind: StoredKind, time: number): Promise<void> {
    const rooms = this.#unusedSince(time)
      .where('kind', '=', kind)
      .where(({ not, exists, selectFrom }) => {
        const later = selectFrom('events').select('seq').whereRef('room', '=', 'code').where('seq', '>', 0);
        return not(exists(kind === 'class' ? later : later.where('body', '!=', '[]')));
      });
    await this.#removeEach(await rooms.execute());
  }

  /** Says that this process lives. After a crash, clocks are paused from its last beat. */
  async beat(address: string): Promise<void> {
    const beat_at = this.clock.now();
    await this.db
      .insertInto('processes')
      .values({ id: this.processId, address, beat_at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ beat_at }))
      .execute();
  }

  /** The public addresses of the processes that have run since `time`. */
  async addressesSince(time: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('processes')
      .select('address')
      .distinct()
      .where('beat_at', '>=', time)
      .where('address', '!=', '')
      .execute();
    return rows.map(({ address }) => address);
  }

  #unusedSince(time: number) {
    return this.db
      .selectFrom('rooms')
      .leftJoin('processes', 'processes.id', 'rooms.owner')
      .select('code')
      .where('touched_at', '<', time)
      .where('needed_until', '<', time)
      .where((room) => room.or([room('beat_at', 'is', null), room('beat_at', '<', time)]));
  }

  /** One at a time, so that play goes on between. */
  async #removeEach(rooms: { code: string }[]): Promise<void> {
    for (const { code } of rooms) await this.remove(code).then(() => new Promise(setImmediate));
  }
}
