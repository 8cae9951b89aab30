import { type IRoomCache, matchMaker } from '@colyseus/core';
import { Refusal } from '@mergerace/shared/refusal';
import { counters } from '../counters.ts';
import { loadStored } from '../rooms/kinds.ts';
import type { Services } from '../rooms/services.ts';
import { randomCode } from '../secrets.ts';
import type { StoredRoom } from '../store/store.ts';
import { ROOM_NAME, type RoomSetup, type SocketRoom } from './socket-room.ts';

/** A full server still reopens a room for somebody who has a seat in it, up to this many times `maxRooms`. */
const OVERFLOW = 2;

export interface Caps {
  maxRooms: number;
  maxConnections: number;
}

/** The rooms that run in this process, each claimed in the database until it closes. */
export class OpenRooms {
  draining = false;
  readonly #services: Services;
  readonly #caps: Caps;
  /** Holds a room from its claim in the database to its release, so also while it opens and closes. */
  readonly #claimed = new Map<string, Promise<SocketRoom | undefined>>();
  readonly #running = new Map<string, SocketRoom>();
  /** Rooms that could not be let go of while the database was away. */
  readonly #unreleased = new Set<() => Promise<void>>();

  constructor(services: Services, caps: Caps) {
    this.#services = services;
    this.#caps = caps;
  }

  get size(): number {
    return this.#claimed.size;
  }

  get isIdle(): boolean {
    return !this.size && !this.#unreleased.size;
  }

  /** Includes those who have asked for a seat and not connected yet. */
  get connections(): number {
    let sum = 0;
    for (const room of this.#running.values()) sum += room.connections;
    return sum;
  }

  get(code: string): Promise<SocketRoom | undefined> | undefined {
    return this.#claimed.get(code);
  }

  requireSpace(): void {
    if (this.draining) throw new Refusal('server-restarting');
    if (this.#isFull) throw new Refusal('server-full');
  }

  /** Brings a room back from its log, for the holder of `key`. Undefined if another process was quicker. */
  async open(room: StoredRoom, key: string | undefined): Promise<SocketRoom | undefined> {
    const isReturning =
      this.#isFull && key !== undefined && (await this.#services.store.knows(room.code, key));
    const known = this.get(room.code);
    if (known) return known;
    if (!isReturning || this.draining || this.size >= OVERFLOW * this.#caps.maxRooms) this.requireSpace();
    const opening = this.#load(room);
    this.#claimed.set(room.code, opening);
    return opening;
  }

  /** Closes the rooms that another process has taken. A busy room finds that out at its next write, an idle one only here. */
  async closeTaken(): Promise<void> {
    const running = [...this.#running];
    const owned = await this.#services.store.stillOwned(running.map(([code]) => code));
    for (const [code, room] of running) if (!owned.has(code)) room.close();
  }

  /** The database cannot be written, so every room's clock stops. */
  stall(error: Error, since: number): void {
    for (const { host } of this.#running.values()) host.stall(error, since);
  }

  /** The database can be written. A room that still fails to store its pause is asked again the next time. */
  async resume(): Promise<void> {
    for (const { host } of this.#running.values()) if (host.storageFailure) host.resume().catch(() => {});
    await this.#finishReleases();
  }

  async #finishReleases(): Promise<void> {
    for (const release of this.#unreleased) await release();
  }

  /** Opens no more rooms, and lets go of all once their last writes are done. Their clocks stand still from now. */
  async drain(): Promise<void> {
    const at = this.#services.clock.now();
    this.draining = true;
    await Promise.allSettled(this.#claimed.values());
    await Promise.all([...this.#running.values()].map((room) => room.close()));
    try {
      await this.#finishReleases();
      await this.#services.store.releaseAll(at);
    } catch (error) {
      this.#services.log.error({ err: error }, 'rooms were not released, and will be taken as after a crash');
    }
    this.#claimed.clear();
  }

  get #isFull(): boolean {
    return this.size >= this.#caps.maxRooms || this.connections >= this.#caps.maxConnections;
  }

  async #load(stored: StoredRoom): Promise<SocketRoom | undefined> {
    const { store, log } = this.#services;
    const { code, owner, aliveAt } = stored;
    // Random, because it is part of the socket's address, and a proxy's log must not give away the room's code.
    const instance = randomCode(16);
    const release = async (forGood: boolean, at: number): Promise<void> => {
      const attempt = async (): Promise<void> => {
        await store.release(code, instance, at, forGood);
        this.#unreleased.delete(attempt);
      };
      await attempt().catch(() => this.#unreleased.add(attempt));
      this.#claimed.delete(code);
    };
    const closed = async (forGood: boolean, at: number): Promise<void> => {
      this.#running.delete(code);
      if (forGood || !this.draining) await release(forGood, at);
    };

    let listing: IRoomCache | undefined;
    try {
      const open = (await store.claim(stored, instance)) && (await loadStored(this.#services, stored));
      if (!open) return undefined;
      const isFull = (): boolean => this.connections >= this.#caps.maxConnections;
      const setup: RoomSetup = { instance, log, open, closed, isFull };
      listing = await matchMaker.createRoom(ROOM_NAME, setup);
    } finally {
      if (!listing) await release(false, aliveAt);
    }
    if (owner && owner !== store.processId) counters.takeovers++;
    const room = matchMaker.getLocalRoomById(instance) as SocketRoom;
    room.listing = listing;
    this.#running.set(code, room);
    return room;
  }
}
