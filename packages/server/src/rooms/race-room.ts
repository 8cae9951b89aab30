import { randomInt } from 'node:crypto';
import { type Client, CloseCode, Room } from '@colyseus/core';
import {
  CLIENT_MESSAGES,
  type ClientMessages,
  parseOrRefuse,
  type RoomRequest,
  type SeatRequest,
} from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CLOSE_SEAT_TAKEN_OVER, CODE_ALPHABET, CODE_LENGTH } from '@mergerace/shared/protocol/room-code';
import type { RoomState } from '@mergerace/shared/protocol/state';
import { Plan } from './plan.ts';
import type { Seat } from './seats.ts';
import type { Services } from './services.ts';
import { Table } from './table.ts';

const CODES = 'room-codes';
/** How often absences are looked at. Changes are sent as they happen, so nothing else needs a tick. */
const UPKEEP_MS = 1000;
const FIRST_SEAT_TIMEOUT_MS = 30_000;

/** Connects sockets to a table. */
export class RaceRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  override patchRate = UPKEEP_MS;
  override maxMessagesPerSecond = 100;

  readonly #clients = new Map<Seat, Client>();
  readonly #seats = new Map<Client, Seat>();
  #services!: Services;
  #table!: Table;
  #upkeep: NodeJS.Timeout | undefined;

  override async onCreate({
    services,
    request,
  }: {
    services: Services;
    request: RoomRequest;
  }): Promise<void> {
    this.#services = services;
    this.#table = new Table(new Plan(services.library, request), services, {
      send: (seat, type, message) => this.#clients.get(seat)?.send(type, message),
      flushState: () => this.broadcastPatch(),
    });
    this.state = this.#table.state;
    this.roomId = await this.#claimCode();
    this.onMessage('*', (client, type, message) => this.#receive(client, String(type), message));
    this.#watchAbsences(FIRST_SEAT_TIMEOUT_MS);
  }

  override onJoin(client: Client, request: SeatRequest): void {
    const seat = this.#table.admit(request);
    const earlier = this.#clients.get(seat);
    this.#clients.set(seat, client);
    this.#seats.set(client, seat);
    earlier?.leave(CLOSE_SEAT_TAKEN_OVER);
    this.#table.welcome(seat);
  }

  override onLeave(client: Client, code?: number): void {
    const seat = this.#seats.get(client);
    this.#seats.delete(client);
    if (!seat || this.#clients.get(seat) !== client) return;
    this.#clients.delete(seat);
    this.#table.leave(seat, code === CloseCode.CONSENTED);
    this.#watchAbsences(UPKEEP_MS);
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.#upkeep);
    this.#table?.close();
    await this.presence.hdel(CODES, this.roomId);
  }

  override onUncaughtException(error: Error, method: string): void {
    if (!(error.cause instanceof Refusal)) this.#services.log.error({ err: error, method }, 'a room failed');
  }

  async #receive(client: Client, type: string, message: unknown): Promise<void> {
    const seat = this.#seats.get(client);
    if (!seat || this.#clients.get(seat) !== client) return;
    try {
      if (!Object.hasOwn(CLIENT_MESSAGES, type))
        throw new Refusal('malformed', 'There is no such message type.');
      const known = type as keyof ClientMessages;
      await this.#table.handlers[known](seat, parseOrRefuse(CLIENT_MESSAGES[known], message) as never);
      this.#table.refresh();
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : new Refusal('server-error', 'The server failed. Try again.');
      client.send('refused', refusal.toJSON());
      if (refusal !== error) throw error;
    }
  }

  /** Runs only while somebody is away. */
  #watchAbsences(afterMs: number): void {
    clearTimeout(this.#upkeep);
    this.#upkeep = setTimeout(() => {
      if (this.#table.isDeserted()) return void this.disconnect();
      this.#table.refresh();
      if ([...this.state.seats.values()].some((seat) => !seat.connected)) this.#watchAbsences(UPKEEP_MS);
    }, afterMs).unref();
  }

  async #claimCode(): Promise<string> {
    const code = Array.from(
      { length: CODE_LENGTH },
      () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
    ).join('');
    return (await this.presence.hincrby(CODES, code, 1)) === 1 ? code : this.#claimCode();
  }
}
