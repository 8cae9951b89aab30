import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** A busy server waits this long between commits, so that many moves share one write to the disk. */
const SPACING_MS = 10;
const MAX_ROWS = 1000;

interface Waiting extends PromiseWithResolvers<boolean> {
  row: Tables['events'];
}

/** Stores the events of all rooms, as many as have come up, in one commit. */
export class GroupCommit {
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #committedAt = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** False if the log already has a row at that place. A room may have one row on its way at a time. */
  insert(row: Tables['events']): Promise<boolean> {
    const waiting = { row, ...Promise.withResolvers<boolean>() };
    this.#waiting.push(waiting);
    if (!this.#busy) void this.#drain();
    return waiting.promise;
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.length) {
      const early = this.#committedAt + SPACING_MS - performance.now();
      await (early >= 1 ? setTimeout(early) : setImmediate());
      this.#committedAt = performance.now();
      const batch = this.#waiting.splice(0, MAX_ROWS);
      try {
        const stored = await this.#db
          .insertInto('events')
          .values(batch.map(({ row }) => row))
          .onConflict((conflict) => conflict.doNothing())
          .returning('room')
          .execute();
        const rooms = new Set(stored.map(({ room }) => room));
        for (const { row, resolve } of batch) resolve(rooms.delete(row.room));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#busy = false;
  }
}
