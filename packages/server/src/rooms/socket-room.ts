import { type Client, CloseCode, Room } from '@colyseus/core';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import type { RoomState } from '@mergerace/shared/protocol/state';
import type { Logger } from 'pino';
import { measureLag } from './lag.ts';
import type { Admission, Venue, Visitor, Wire } from './venue.ts';

export const ROOM_NAME = 'mergerace';
/** Changes are sent as they happen, so a room needs no tick. This is the longest that a timer can wait. */
const NEVER_MS = 2 ** 31 - 1;

export interface RoomSetup {
  instance: string;
  log: Logger;
  open(wire: Wire): Venue;
  closed(forGood: boolean): Promise<void>;
}

/** Another process gets a refusal as data, since an error would lose its code on the way. */
export type Reply = { value: unknown } | { refusal: ReturnType<Refusal['toJSON']> };

/** Connects sockets to a venue. */
export class SocketRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  override patchRate = NEVER_MS;
  override maxMessagesPerSecond = 100;

  readonly #clients = new Map<string, Client>();
  readonly #visitors = new Map<Client, Visitor>();
  #setup!: RoomSetup;
  #venue!: Venue;
  #closing = false;
  #forGood = false;

  override onCreate(setup: RoomSetup): void {
    this.#setup = setup;
    this.roomId = setup.instance;
    this.#venue = setup.open({
      send: (id, type, message) => this.#clients.get(id)?.send(type, message),
      flushState: () => this.broadcastPatch(),
      dismiss: (id, closeCode) => this.#dismiss(this.#clients.get(id), closeCode),
      close: ({ forGood = false, closeCode = CloseCode.SERVER_SHUTDOWN } = {}) => {
        this.#closing = true;
        this.#forGood ||= forGood;
        void this.disconnect(closeCode);
      },
    });
    if (this.#venue.state) this.state = this.#venue.state;
    this.onMessage('*', (client, type, message) => this.#receive(client, String(type), message));
  }

  /** Calls a method of the venue for an HTTP request, which may have reached any process. */
  async answer(method: string, argument: unknown): Promise<Reply> {
    try {
      const call = (this.#venue as unknown as Record<string, (argument: unknown) => unknown>)[method];
      if (!call) throw new Refusal('no-such-room', 'No class has that code.');
      return { value: await call.call(this.#venue, argument) };
    } catch (error) {
      return { refusal: this.#refusalFor(error).toJSON() };
    }
  }

  override async onJoin(client: Client, request: Admission): Promise<void> {
    // The seat may have changed hands since it was reserved.
    const visitor = await this.#venue.admit({ ...request, knownOnly: request.role !== 'watcher' });
    const earlier = this.#clients.get(visitor.id);
    if (earlier) this.#visitors.delete(earlier);
    earlier?.leave(CLOSE_SEAT_TAKEN_OVER);
    this.#clients.set(visitor.id, client);
    this.#visitors.set(client, visitor);
    measureLag(client, visitor);
    client.send('welcome', { seat: visitor.id, key: request.key, now: Date.now() });
    this.#venue.arrive(visitor);
  }

  override onLeave(client: Client, code?: number): void {
    const visitor = this.#visitors.get(client);
    if (!visitor) return;
    this.#visitors.delete(client);
    this.#clients.delete(visitor.id);
    if (!this.#closing) this.#venue.leave(visitor, code === CloseCode.CONSENTED);
  }

  override onBeforeShutdown(): void {
    this.#closing = true;
    super.onBeforeShutdown();
  }

  override async onDispose(): Promise<void> {
    await this.#venue.stop();
    await this.#setup.closed(this.#forGood);
  }

  override onUncaughtException(error: Error, method: string): void {
    if (!(error.cause instanceof Refusal)) this.#setup.log.error({ err: error, method }, 'a room failed');
  }

  #dismiss(client: Client | undefined, closeCode: number): void {
    if (!client) return;
    this.onLeave(client);
    client.leave(closeCode);
  }

  async #receive(client: Client, type: string, message: unknown): Promise<void> {
    // Colyseus counts messages a second by this clock.
    this.clock.tick();
    const visitor = this.#visitors.get(client);
    try {
      if (visitor) await this.#venue.receive(visitor, type, message);
    } catch (error) {
      client.send('refused', this.#refusalFor(error).toJSON());
    }
  }

  #refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.#setup.log.error({ err: error }, 'a room failed');
    return new Refusal('server-error', 'The server failed. Try again.');
  }
}
