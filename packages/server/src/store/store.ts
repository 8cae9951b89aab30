import { randomUUID } from 'node:crypto';
import { CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import { hashOf, randomCode } from '../secrets.ts';
import type { Database } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import type { RoomKind } from './tables.ts';

/** Of the events in a log. A change to what an event means needs the next number, and a migration. */
const LOG_FORMAT = 1;
/** A process that has not been heard of for this long has died. */
export const SILENCE_MS = 4000;
const CODES_PER_QUERY = 1000;

export interface StoredRoom {
  code: string;
  kind: RoomKind;
  owner: string | null;
  instance: string | null;
  /** The last moment at which some process is known to have run it. */
  aliveAt: number;
}

/** The rooms and their logs, as one process sees them. */
export class Store {
  readonly db: Database;
  readonly processId = randomUUID();
  readonly #commits: GroupCommit;

  constructor(db: Database) {
    this.db = db;
    this.#commits = new GroupCommit(db);
  }

  /** Starts a log with its first event, under a code that no other room has. */
  async create(kind: RoomKind, first: object): Promise<string> {
    const code = randomCode(CODE_LENGTH);
    const room = { code, kind, format: LOG_FORMAT, touched_at: Date.now(), needed_until: 0, closed: 0 };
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
          .values({ room: code, seq: 0, body: JSON.stringify([first]) })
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
      .set({ owner: this.processId, instance, touched_at: Date.now() })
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

  /** A room's events, and the place of the next row. */
  async read(code: string): Promise<{ events: unknown[]; seq: number }> {
    const rows = await this.db
      .selectFrom('events')
      .select('body')
      .where('room', '=', code)
      .orderBy('seq')
      .execute();
    return { events: rows.flatMap(({ body }) => JSON.parse(body)), seq: rows.length };
  }

  /** Settles at the last moment for appending to the next commit. */
  lastCall(): Promise<void> {
    return this.#commits.lastCall();
  }

  /** False if someone else has written at that place, which means that the room is no longer ours. */
  append(code: string, seq: number, events: readonly object[]): Promise<boolean> {
    return this.#commits.insert({ room: code, seq, body: JSON.stringify(events) });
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

  /** Removes the rooms that were made before `time` and never used: a table with no seat, a class never opened. */
  async removeNeverJoined(kind: RoomKind, time: number): Promise<void> {
    const rooms = this.#unusedSince(time)
      .where('kind', '=', kind)
      .where(({ not, exists, selectFrom }) => {
        const later = selectFrom('events').select('seq').whereRef('room', '=', 'code').where('seq', '>', 0);
        return not(exists(kind === 'table' ? later.where('body', '!=', '[]') : later));
      });
    await this.#removeEach(await rooms.execute());
  }

  /** Says that this process lives. After a crash, clocks are paused from its last beat. */
  async beat(address: string): Promise<void> {
    const beat_at = Date.now();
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
