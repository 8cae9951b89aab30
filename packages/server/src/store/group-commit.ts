import { setImmediate, setTimeout } from 'node:timers/promises';
import { tally } from '../tally.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** A busy server waits up to this long between commits, so that many moves share one write to the disk. */
const MAX_SPACING_MS = 15;
/** Rows a second at which it waits that long. A quiet server hardly waits at all. */
const BUSY_RATE = 600;
const MAX_ROWS = 1000;

interface Waiting extends PromiseWithResolvers<boolean> {
  row: Tables['events'];
}

const placeOf = ({ room, seq }: { room: string; seq: number }): string => `${room} ${seq}`;

/** Stores the events of all rooms, as many as have come up, in one commit. */
export class GroupCommit {
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #committedAt = 0;
  /** Rows of about the last second. */
  #rate = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** False if the log already has a row at that place. */
  insert(row: Tables['events']): Promise<boolean> {
    const waiting = { row, ...Promise.withResolvers<boolean>() };
    this.#waiting.push(waiting);
    if (!this.#busy) void this.#drain();
    return waiting.promise;
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.length) {
      const early =
        this.#committedAt + MAX_SPACING_MS * Math.min(1, this.#rate / BUSY_RATE) - performance.now();
      await (early >= 1 ? setTimeout(early) : setImmediate());
      const batch = this.#waiting.splice(0, MAX_ROWS);
      this.#rate = this.#rate * Math.exp((this.#committedAt - performance.now()) / 1000) + batch.length;
      this.#committedAt = performance.now();
      try {
        const stored = await this.#db
          .insertInto('events')
          .values(batch.map(({ row }) => row))
          .onConflict((conflict) => conflict.doNothing())
          .returning(['room', 'seq'])
          .execute();
        tally.commits++;
        tally.commitSeconds += (performance.now() - this.#committedAt) / 1000;
        const places = stored.length < batch.length ? new Set(stored.map(placeOf)) : undefined;
        for (const { row, resolve } of batch) resolve(places?.delete(placeOf(row)) ?? true);
      } catch (error) {
        tally.failedCommits++;
        // Those that came meanwhile have waited long enough for a database that does not answer.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#busy = false;
  }
}
