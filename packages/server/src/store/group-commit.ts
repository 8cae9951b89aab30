import { setImmediate, setTimeout } from 'node:timers/promises';
import { counters } from '../counters.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** A busy server waits up to this long between commits, so that many moves share one write to the disk. */
const MAX_SPACING_MS = 24;
/** Rows a second at which it waits that long. A quiet server hardly waits at all. */
const BUSY_RATE = 800;
/** Waiting for more rows than this saves little, and answering them all delays the last. */
const ENOUGH_ROWS = 35;
const MAX_ROWS = 1000;

type Row = Tables['events'];

interface Waiting {
  rowNow(): Row | undefined;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

function spacingMs(rate: number): number {
  return Math.min(MAX_SPACING_MS * Math.min(1, rate / BUSY_RATE), (1000 * ENOUGH_ROWS) / rate);
}

const placeOf = ({ room, seq }: Pick<Row, 'room' | 'seq'>): string => `${room} ${seq}`;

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

  /**
   * Takes a place in the next commit. `rowNow` is called when that begins, so that the row can hold all that has
   * happened until then. Gives false if the log already has a row at that place.
   */
  insert(rowNow: Waiting['rowNow']): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ rowNow, resolve, reject });
      if (!this.#busy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.length) {
      const early = this.#committedAt + spacingMs(this.#rate) - performance.now();
      await (early >= 1 ? setTimeout(early) : setImmediate());
      await this.#commit(this.#waiting.splice(0, MAX_ROWS));
    }
    this.#busy = false;
  }

  async #commit(batch: Waiting[]): Promise<void> {
    this.#rate = this.#rate * Math.exp((this.#committedAt - performance.now()) / 1000) + batch.length;
    this.#committedAt = performance.now();
    try {
      const rows = batch.map(({ rowNow }) => rowNow());
      const taken = await this.#insert(rows.filter((row) => row !== undefined));
      counters.commits++;
      counters.commitSeconds += (performance.now() - this.#committedAt) / 1000;
      for (const [index, { resolve }] of batch.entries()) resolve(!taken.includes(rows[index] as Row));
    } catch (error) {
      counters.failedCommits++;
      // Those that came meanwhile have waited long enough for a database that does not answer.

      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
  }

  /** Gives the rows whose places were taken. */
  async #insert(rows: Row[]): Promise<Row[]> {
    if (!rows.length) return [];
    const stored = await this.#db
      .insertInto('events')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning(['room', 'seq'])
      .execute();
    const free = new Set(stored.map(placeOf));
    return rows.filter((row) => !free.delete(placeOf(row)));
  }
}
