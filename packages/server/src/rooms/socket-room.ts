import {
  type Client,
  type ClientPrivate,
  CloseCode,
  getMessageBytes,
  type IRoomCache,
  matchMaker,
  Protocol,
  Room,
} from '@colyseus/core';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import type { RoomState } from '@mergerace/shared/protocol/state';
import type { Logger } from 'pino';
import { tally, tallyRefusal } from '../tally.ts';
import { refusalFor } from './failure.ts';
import { measureLag } from './lag.ts';
import { roomRestarting, serverFull, Unavailable } from './unavailable.ts';
import type { Admission, Venue, Visitor, Wire } from './venue.ts';

export const ROOM_NAME = 'mergerace';
/** Changes are sent as they happen, so a room needs no tick. This is the longest that a timer can wait. */
const NEVER_MS = 2 ** 31 - 1;
/** A room that was opened for a request, and that no socket has joined, leaves memory after this long. */
const UNVISITED_MS = 60_000;
/** Of one client's messages that wait for their turn, and of ours that wait for it to finish joining. */
const MAX_WAITING = 100;

export interface RoomSetup {
  instance: string;
  log: Logger;
  open(wire: Wire): Venue;
  closed(forGood: boolean): Promise<void>;
  /** Whether the process holds as many connections as it may. */
  isFull(): boolean;
}

/** Another process gets a refusal as data, since an error would lose its code on the way. Null: ask again. */
export type Reply =
  { value: unknown } | { refusal: ReturnType<Refusal['toJSON']>; unavailable: boolean } | null;

/** What Colyseus keeps to itself. Its count of clients includes reserved seats. */
interface Internals {
  _listing: IRoomCache;
  _reservedSeats: object;
}

const encode = (type: string, message: unknown): Uint8Array =>
  getMessageBytes.raw(Protocol.ROOM_DATA, type, message);

/** Connects sockets to a venue. Rates and frames are checked before they get here, by `GuardedSocket`. */
export class SocketRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  override patchRate = NEVER_MS;

  readonly #clients = new Map<string, Client>();
  readonly #visitors = new Map<Client, { visitor: Visitor; waiting: number }>();
  #setup!: RoomSetup;
  #venue!: Venue;
  #unvisited: NodeJS.Timeout | undefined;
  #admitting = 0;
  #closing: Promise<void> | undefined;
  #forGood = false;

  /** With those on their way in. */
  get connections(): number {
    return this.#internals._listing.clients + this.#admitting;
  }

  override onCreate(setup: RoomSetup): void {
    this.#setup = setup;
    this.roomId = setup.instance;
    this.#venue = setup.open({
      send: (id, type, message) => this.#send(this.#clients.get(id), encode(type, message)),
      prepare: (type, message) => {
        // A copy, since a small buffer would keep the whole pool that it was cut from.
        const bytes = new Uint8Array(encode(type, message));
        return (id) => this.#send(this.#clients.get(id), bytes);
      },
      flushState: () => this.broadcastPatch(),
      dismiss: (id, closeCode) => this.#dismiss(this.#clients.get(id), closeCode),
      close: (options) => void this.close(options),
    });
    if (this.#venue.state) this.state = this.#venue.state;
    this.onMessage('*', (client, type, message) => this.#receive(client, String(type), message));
    this.#unvisited = setTimeout(() => this.close(), UNVISITED_MS).unref();
  }

  /** Reserves a seat, or calls a method of the venue, for an HTTP request that may have reached any process. */
  async answer(method: string, argument: unknown): Promise<Reply> {
    if (this.#closing) return null;
    this.#unvisited?.refresh();
    try {
      if (method === 'reserve') return { value: await this.#reserve(argument as Admission) };
      const call = (this.#venue as unknown as Record<string, (argument: unknown) => unknown>)[method];
      if (!call) throw new Refusal('no-such-room', 'No class has that code.');
      return { value: await call.call(this.#venue, argument) };
    } catch (error) {
      const refusal = refusalFor(error, this.#setup.log);
      return { refusal: refusal.toJSON(), unavailable: refusal instanceof Unavailable };
    }
  }

  /** Settles once the last writes are done. */
  close({ forGood = false, closeCode = CloseCode.SERVER_SHUTDOWN as number } = {}): Promise<void> {
    this.#forGood ||= forGood;
    this.#closing ??= Promise.resolve().then(() => {
      // Colyseus would keep the room until these have expired.
      this.#internals._reservedSeats = {};
      return this.disconnect(closeCode);
    });
    return this.#closing;
  }

  override async onJoin(client: Client, request: Admission): Promise<void> {
    // The seat may have changed hands since it was reserved.
    const visitor = await this.#venue.admit({ ...request, knownOnly: request.role !== 'watcher' });
    if (this.#closing) throw roomRestarting();
    clearTimeout(this.#unvisited);
    this.#unvisited = undefined;
    const earlier = this.#clients.get(visitor.id);
    if (earlier) this.#visitors.delete(earlier);
    earlier?.leave(CLOSE_SEAT_TAKEN_OVER);
    this.#clients.set(visitor.id, client);
    this.#visitors.set(client, { visitor, waiting: 0 });
    measureLag(client, visitor);
    client.send('welcome', { seat: visitor.id, key: request.key, now: Date.now() });
    this.#venue.arrive(visitor);
  }

  override onLeave(client: Client, code?: number): void {
    const visitor = this.#visitors.get(client)?.visitor;
    if (!visitor) return;
    this.#visitors.delete(client);
    this.#clients.delete(visitor.id);
    if (!this.#closing) this.#venue.leave(visitor, code === CloseCode.CONSENTED);
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.#unvisited);
    await this.#venue.stop();
    await this.#setup.closed(this.#forGood);
  }

  override onUncaughtException(error: Error, method: string): void {
    if (!(error.cause instanceof Refusal)) this.#setup.log.error({ err: error, method }, 'a room failed');
  }

  get #internals(): Internals {
    return this as unknown as Internals;
  }

  /** A full server still lets in whoever holds a seat, a code for one, or the host's secret. */
  async #reserve(request: Admission): Promise<matchMaker.ISeatReservation> {
    const isFull = request.seatCode === undefined && this.#setup.isFull();
    this.#admitting++;
    try {
      await this.#venue.admit({ ...request, knownOnly: request.knownOnly || isFull });
    } catch (error) {
      throw isFull && error instanceof Refusal && error.code === 'seat-gone' ? serverFull() : error;
    } finally {
      this.#admitting--;
    }
    if (this.#closing) throw roomRestarting();
    return matchMaker.reserveSeatFor(this.#internals._listing, request);
  }

  #dismiss(client: Client | undefined, closeCode: number): void {
    if (!client) return;
    this.onLeave(client);
    client.leave(closeCode);
  }

  #send(client: Client | undefined, bytes: Uint8Array): void {
    const held = (client as ClientPrivate | undefined)?._enqueuedMessages?.length ?? 0;
    if (held < MAX_WAITING) client?.enqueueRaw(bytes);
    else client?.leave(CloseCode.WITH_ERROR);
  }

  async #receive(client: Client, type: string, message: unknown): Promise<void> {
    const present = this.#visitors.get(client);
    if (!present) return;
    tally.messages++;
    try {
      if (++present.waiting > MAX_WAITING) throw new Refusal('busy', 'Too many messages are waiting.');
      await this.#venue.receive(present.visitor, type, message);
    } catch (error) {
      const refusal = refusalFor(error, this.#setup.log);
      tallyRefusal(refusal);
      this.#send(client, encode('refused', refusal.toJSON()));
    } finally {
      present.waiting--;
    }
  }
}
