import type { Logger } from 'pino';
import { SILENCE_MS, type Store, type StoredRoom } from '../store/store.ts';

const BEAT_MS = 1000;
/** A longer wait between two beats means that this process or the database stood still. */
const MAX_GAP_MS = 2500;
/** Rooms are taken only from a process that missed its beats. One that has missed none checks only at every 15th. */
const CHECK_ROOMS_EVERY = 15;
const DAY_MS = 86_400_000;

/** The rooms of this process, as far as they depend on the database being there. */
interface OpenRooms {
  readonly isIdle: boolean;
  closeTaken(): Promise<void>;
  stall(error: Error, since: number): void;
  resume(): Promise<void>;
}

/** Tells the database that this process lives, and judges whether another has died. */
export class Heartbeat {
  /** The public addresses of all recent processes. */
  addresses: string[];
  readonly #store: Store;
  readonly #rooms: OpenRooms;
  readonly #log: Logger;
  readonly #address: string;
  readonly #timer = setInterval(() => this.beat(), BEAT_MS).unref();
  #beating: Promise<void> | undefined;
  #beats = 0;
  #lastBeatAt = Number.NEGATIVE_INFINITY;
  #beatingSince = 0;
  #failing = false;

  /** A process with no public `address` is alone. */
  constructor(store: Store, rooms: OpenRooms, log: Logger, address = '') {
    this.#store = store;
    this.#rooms = rooms;
    this.#log = log;
    this.#address = address;
    this.addresses = address ? [address] : [];
  }

  /** While the database is away no process can beat. So only one whose own beats were stored may take another for dead. */
  hasDeadOwner({ aliveAt }: StoredRoom): boolean {
    return this.#hasMissedNoBeat && this.#store.clock.now() - aliveAt > SILENCE_MS;
  }

  beat(): Promise<void> {
    this.#beating ??= this.#beat().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beating;
  }

  get #hasMissedNoBeat(): boolean {
    return (
      performance.now() - this.#lastBeatAt < MAX_GAP_MS && this.#lastBeatAt - this.#beatingSince >= SILENCE_MS
    );
  }

  async #beat(): Promise<void> {
    // A single process with no open room writes nothing, so that a laptop's disk can rest.
    if (!this.#address && this.#rooms.isIdle) return;
    const since = this.#store.clock.now();
    try {
      await this.#store.beat(this.#address);
      const now = performance.now();
      if (now - this.#lastBeatAt >= MAX_GAP_MS) this.#beatingSince = now;
      this.#lastBeatAt = now;
      if (this.#failing) this.#log.info('the database is back');
      this.#failing = false;

      if (this.#address) this.addresses = await this.#store.addressesSince(this.#store.clock.now() - DAY_MS);
      if (!this.#hasMissedNoBeat || ++this.#beats % CHECK_ROOMS_EVERY === 0) await this.#rooms.closeTaken();
      await this.#rooms.resume();
    } catch (error) {
      this.#lastBeatAt = Number.NEGATIVE_INFINITY;
      this.#failing = true;
      this.#rooms.stall(error as Error, since);
      this.#log.error({ err: error }, 'the database cannot be written');
    }
  }
}
