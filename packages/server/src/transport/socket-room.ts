import {
  type Client,
  ClientState,
  CloseCode,
  getMessageBytes,
  type IRoomCache,
  matchMaker,
  Protocol,
  Room,
} from '@colyseus/core';
import { CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import type { RoomState } from '@mergerace/shared/protocol/state';
import { Refusal } from '@mergerace/shared/refusal';
import type { Logger } from 'pino';
import { translatorFor } from '../authoring/course-translator.ts';
import { counters, countRefusal } from '../counters.ts';
import { toSentRefusal } from '../english.ts';
import type { Translator } from '../packs/translation/translator.ts';
import type { Host } from '../rooms/host.ts';
import { answer, type Question } from '../rooms/requests.ts';
import type { Admission, Sockets, Visitor } from '../rooms/visitor.ts';
import { refusalFor } from './failure.ts';
import { measureLag } from './lag.ts';

export const ROOM_NAME = 'mergerace';
/** Changes are sent as they happen, so a room needs no tick. This is the longest that a timer can wait. */
const NEVER_MS = 2 ** 31 - 1;

/** Limits both a client's messages that wait for their turn, and ours that wait for it to finish joining. */
const MAX_WAITING = 100;

export interface RoomSetup {
  instance: string;
  log: Logger;
  open(sockets: Sockets): Host;
  /** Called after the last write. The room's clocks have run until `aliveAt`. */
  closed(forGood: boolean, aliveAt: number): Promise<void>;
  /** Whether the process holds as many connections as it may. */
  isFull(): boolean;
}

/** `reserve` lets a socket connect. `seat` takes a seat at once, for a player whom the server itself invites. */
export type Call = Question | { type: 'reserve' | 'seat'; admission: Admission };

/** A refusal is plain data here, so that it can travel to another process. Null means: ask again. */
export type Reply = { value: unknown } | { refusal: Pick<Refusal, 'reason' | 'values'> } | null;

interface Connection {
  visitor: Visitor;
  /** Undefined for somebody who reads English. */
  translator: Translator | undefined;
  /** Its messages that have not been answered yet. */
  unanswered: number;
  /** Our messages that Colyseus holds back until it has finished joining. */
  heldBack: number;
}

const encode = (type: string, message: unknown, translator?: Translator): Uint8Array =>
  getMessageBytes.raw(Protocol.ROOM_DATA, type, translator ? translator.all(message) : message);

/** Connects sockets to a room's host. Rates and frames are checked before they get here, by `GuardedSocket`. */
export class SocketRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  override patchRate = NEVER_MS;

  readonly #clients = new Map<string, Client>();
  readonly #connections = new Map<Client, Connection>();
  host!: Host;
  /** The matchmaker's entry for this room. Its count of clients includes reserved seats. */
  listing!: IRoomCache;
  #setup!: RoomSetup;
  #admitting = 0;
  #closing: Promise<void> | undefined;
  #forGood = false;

  /** Includes those who have asked for a seat and not connected yet. */
  get connections(): number {
    return this.listing.clients + this.#admitting;
  }

  override onCreate(setup: RoomSetup): void {
    this.#setup = setup;
    this.roomId = setup.instance;
    this.host = setup.open({
      send: (id, type, message) =>
        this.#send(this.#clients.get(id), (translator) => encode(type, message, translator)),
      prepare: (type, message) => {
        const encoded = new Map<Translator | undefined, Uint8Array>();
        const bytesFor = (translator?: Translator): Uint8Array => {
          // A copy, since a small buffer would keep the whole pool that it was cut from.
          const bytes = encoded.get(translator) ?? new Uint8Array(encode(type, message, translator));
          encoded.set(translator, bytes);
          return bytes;
        };
        return (id) => this.#send(this.#clients.get(id), bytesFor);
      },
      flushState: () => this.broadcastPatch(),
      dismiss: (id, closeCode) => this.#dismiss(this.#clients.get(id), closeCode),
      close: (options) => void this.close(options),
    });
    if (this.host.activity.shared) this.state = this.host.activity.shared;
    this.onMessage('*', (client, type, message) => this.#receive(client, String(type), message));
  }

  /** For an HTTP request, which may have reached any process. */
  async answer(call: Call): Promise<Reply> {
    if (this.#closing) return null;
    this.host.keepOpen();
    try {
      await this.host.activity.refresh?.();
      if (!('admission' in call)) return { value: await answer(this.host.activity.requests, call) };
      return {
        value: await (call.type === 'seat' ? this.host.admit(call.admission) : this.#reserve(call.admission)),
      };
    } catch (error) {
      const { reason, values } = refusalFor(error, this.#setup.log);
      return { refusal: { reason, values } };
    }
  }

  /** Resolves once the last writes are done. */
  close({ forGood = false, closeCode = CloseCode.SERVER_SHUTDOWN as number } = {}): Promise<void> {
    this.#forGood ||= forGood;
    // Deferred, so that a room that closes itself first finishes what it is sending.
    this.#closing ??= Promise.resolve().then(async () => {
      // Not awaited, because Colyseus disposes of a room only when its reserved seats have expired.
      void this.disconnect(closeCode);
      await this.host.stop();
      await this.#setup.closed(this.#forGood, this.host.aliveAt);
    });
    return this.#closing;
  }

  override async onJoin(client: Client, request: Admission): Promise<void> {
    const translator = await translatorFor(this.host.services, request.locale, this.host.activity.course);
    const visitor = await this.#admit(request).catch((error) => {
      // Colyseus sends the client an error's message.
      const refusal = refusalFor(error, this.#setup.log);
      throw Object.assign(refusal, { message: toSentRefusal(refusal).message });
    });
    const earlier = this.#clients.get(visitor.id);
    if (earlier) this.#connections.delete(earlier);
    earlier?.leave(CLOSE_SEAT_TAKEN_OVER);
    this.#clients.set(visitor.id, client);
    this.#connections.set(client, { visitor, translator, unanswered: 0, heldBack: 0 });
    measureLag(client, visitor);
    client.send('welcome', { seat: visitor.id, key: request.key, now: this.host.services.clock.now() });
    this.host.arrive(visitor);
  }

  override onLeave(client: Client, code?: number): void {
    const visitor = this.#connections.get(client)?.visitor;
    if (!visitor) return;
    this.#connections.delete(client);
    this.#clients.delete(visitor.id);
    if (!this.#closing) this.host.depart(visitor, code === CloseCode.CONSENTED);
  }

  override onUncaughtException(error: Error, method: string): void {
    if (!(error.cause instanceof Refusal)) this.#setup.log.error({ err: error, method }, 'a room failed');
  }

  async #admit(request: Admission): Promise<Visitor> {
    const visitor = this.#closing ? undefined : await this.host.admit(request);
    if (!visitor || this.#closing) throw new Refusal('room-restarting');
    return visitor;
  }

  /** A full server still lets in whoever holds a seat, a code for one, or the host's secret. */
  async #reserve(request: Admission): Promise<matchMaker.ISeatReservation> {
    if (request.seatCode === undefined && !this.host.knows(request) && this.#setup.isFull())
      throw new Refusal('server-full');
    this.#admitting++;
    try {
      await this.host.check(request);
    } finally {
      this.#admitting--;
    }
    if (this.#closing) throw new Refusal('room-restarting');
    return matchMaker.reserveSeatFor(this.listing, request);
  }

  #dismiss(client: Client | undefined, closeCode: number): void {
    if (!client) return;
    this.onLeave(client);
    client.leave(closeCode);
  }

  #send(client: Client | undefined, bytesFor: (translator?: Translator) => Uint8Array): void {
    const connection = client && this.#connections.get(client);
    if (!connection) return;
    if (client.state === ClientState.JOINED || ++connection.heldBack <= MAX_WAITING)
      client.enqueueRaw(bytesFor(connection.translator));
    else client.leave(CloseCode.WITH_ERROR);
  }

  async #receive(client: Client, type: string, message: unknown): Promise<void> {
    const connection = this.#connections.get(client);
    if (!connection) return;
    counters.messages++;
    try {
      if (++connection.unanswered > MAX_WAITING) throw new Refusal('too-many-messages');
      await this.host.activity.receive(connection.visitor, type, message);
    } catch (error) {
      const refusal = refusalFor(error, this.#setup.log);
      countRefusal(refusal);
      this.#send(client, () => encode('refused', toSentRefusal(refusal)));
    } finally {
      connection.unanswered--;
    }
  }
}
