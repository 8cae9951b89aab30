import { setImmediate, setTimeout } from 'node:timers/promises';
import type { CompiledQuery } from 'kysely';
import { tally } from '../tally.ts';
import type { Database } from './database.ts';
import { DatabaseOutage } from './outage.ts';
import type { Tables } from './tables.ts';

/** A busy server waits up to this long between commits, so that many moves share one write to the disk. */
const MAX_SPACING_MS = 24;
/** Rows a second at which it waits that long. A quiet server hardly waits at all. */
const BUSY_RATE = 800;
/** Waiting for more rows than this saves little, and answering them all delays the last. */
const ENOUGH_ROWS = 35;
const MAX_ROWS = 1000;
/** Larger commits are rare, and their queries are not kept. */
const MAX_KEPT_SIZE = 100;

type Row = Tables['events'];

interface Waiting {
  row: Row;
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
  readonly #queries = new Map<number, CompiledQuery>();
  #lastCall: PromiseWithResolvers<void> | undefined;
  #busy = false;
  #committedAt = 0;
  /** Rows of about the last second. */
  #rate = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Settles just before the next commit, which takes in what is inserted at that moment. */
  lastCall(): Promise<void> {
    this.#lastCall ??= Promise.withResolvers();
    if (!this.#busy) void this.#drain();
    return this.#lastCall.promise;
  }

  /** False if the log already has a row at that place. */
  insert(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      if (!this.#busy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.length || this.#lastCall) {
      const early = this.#committedAt + spacingMs(this.#rate) - performance.now();
      await (early >= 1 ? setTimeout(early) : setImmediate());
      await this.#callForRows();
      if (this.#waiting.length) await this.#commit(this.#waiting.splice(0, MAX_ROWS));
    }
    this.#busy = false;
  }

  /** Whoever awaits this comes after all who await the last call. */
  #callForRows(): Promise<void> | undefined {
    const call = this.#lastCall;
    this.#lastCall = undefined;
    call?.resolve();
    return call?.promise;
  }

  async #commit(batch: Waiting[]): Promise<void> {
    this.#rate = this.#rate * Math.exp((this.#committedAt - performance.now()) / 1000) + batch.length;
    this.#committedAt = performance.now();
    try {
      const places = await this.#insert(batch.map(({ row }) => row));
      tally.commits++;
      tally.commitSeconds += (performance.now() - this.#committedAt) / 1000;
      for (const { row, resolve } of batch) resolve(places?.delete(placeOf(row)) ?? true);
    } catch (error) {
      tally.failedCommits++;
      // Those that came meanwhile have waited long enough for a database that does not answer.
      await this.#callForRows();
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
  }

  /** Gives the places that were free, or nothing if all were, as they nearly always are. */
  async #insert(rows: Row[]): Promise<Set<string> | undefined> {
    try {
      await this.#db.executeQuery(this.#queryFor(rows));
      return undefined;
    } catch (error) {
      if (error instanceof DatabaseOutage) throw error;
      // A taken place fails the whole statement. Any other fault comes up again here.
      const stored = await this.#db
        .insertInto('events')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning(['room', 'seq'])
        .execute();
      return new Set(stored.map(placeOf));
    }
  }

  /** Building a query costs about as much as running it, so each size is built once. */
  #queryFor(rows: Row[]): CompiledQuery {
    const query =
      this.#queries.get(rows.length) ??
      this.#db
        .insertInto('events')
        .values(rows.map(() => ({ room: '', seq: 0, body: '' })))
        .compile();
    if (rows.length <= MAX_KEPT_SIZE) this.#queries.set(rows.length, query);
    const parameters: unknown[] = [];
    for (const { room, seq, body } of rows) parameters.push(room, seq, body);
    return { ...query, parameters };
  }
}
