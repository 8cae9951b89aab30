import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import type { SeatRequest, ServerMessages } from '@mergerace/shared/protocol/messages';
import { CLOSE_DELETED, CLOSE_REMOVED, CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import { Refusal, type RefusalCode } from '@mergerace/shared/refusal';
import { batch, signal } from '@preact/signals';
import { request, worded } from './api.ts';

const LONGEST_RETRY_MS = 2000;
/** A socket can die without closing. One that has been silent for this long is pinged, and gets as long to answer. */
const PING_MS = 5000;
const PASSING: RefusalCode[] = ['busy', 'not-stored', 'server-error'];

const FAREWELLS: Record<number, Refusal> = {
  [CLOSE_SEAT_TAKEN_OVER]: new Refusal('seat-taken-over'),
  [CLOSE_REMOVED]: new Refusal('removed'),
  [CLOSE_DELETED]: new Refusal('class-deleted'),
};

export type Listeners = { [Type in keyof ServerMessages]?: (message: ServerMessages[Type]) => void } & {
  state?: (state: RoomSnapshot) => void;
};

/** A socket to one room, opened again whenever it drops, through restarts of the server too. */
export class Connection<Outgoing> {
  readonly code: string;
  readonly seat = signal('');
  readonly online = signal(false);
  /** The latest refusal, while it is worth showing. */
  readonly refusal = signal<{ message: string } | null>(null);
  /** Why there is no way into this room. */
  readonly failure = signal<Refusal | null>(null);
  /** Why the way in is taking a while. */
  readonly delay = signal('');

  readonly #seatRequest: Partial<SeatRequest> | Promise<Partial<SeatRequest>>;
  #listeners: Listeners = {};
  #room: Room | undefined;
  #pinger: ReturnType<typeof setInterval> | undefined;
  #clockOffset = 0;
  #closed = false;

  constructor(code: string, seatRequest: Partial<SeatRequest> | Promise<Partial<SeatRequest>>) {
    this.code = code;
    this.#seatRequest = seatRequest;
  }

  open(listeners: Listeners): this {
    this.#listeners = listeners;
    void this.#connect();
    return this;
  }

  /** The room's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** A reading that was slow to arrive is behind, so the furthest ahead is the best. */
  readClock(time: number): void {
    this.#clockOffset = Math.max(this.#clockOffset, time - Date.now());
  }

  send<Type extends keyof Outgoing & string>(type: Type, message: Outgoing[Type]): void {
    if (this.online.peek()) this.#room?.send(type, message);
  }

  /** In a race, this gives up the seat. */
  leave(): void {
    this.#closed = true;
    clearInterval(this.#pinger);
    if (this.online.peek()) void this.#room?.leave();
  }

  async #connect(): Promise<void> {
    for (let delay = 250; !this.#closed; delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
      try {
        const reservation = await request<SeatReservation>(
          `rooms/${this.code}/seats`,
          await this.#seatRequest,
        );
        const room = await Promise.race([
          new Client(location.origin).consumeSeatReservation(reservation),
          new Promise<never>((_, reject) =>
            setTimeout(reject, 2 * PING_MS, new Error('The connection timed out.')),
          ),
        ]);
        return this.#listen(room);
      } catch (error) {
        if (error instanceof Refusal && !PASSING.includes(error.code)) return this.#fail(error);
        this.delay.value =
          (error as Error).message || 'This network seems to block WebSockets. Open /test to find out.';
        await new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random())));
      }
    }
  }

  #listen(room: Room): void {
    if (this.#closed) return void room.leave();
    this.#room = room;
    // The seat's key brings a player back in every case, so the SDK's own retry is not needed.
    room.reconnection.enabled = false;
    let silence = 0;
    room.onMessage('*', (type, message) => {
      silence = 0;
      batch(() => this.#receive(type as keyof ServerMessages, message));
    });
    room.onStateChange((state) => batch(() => this.#listeners.state?.(state.toJSON())));
    room.onLeave((code) => (FAREWELLS[code] ? this.#fail(FAREWELLS[code]) : this.#reconnect()));

    this.#pinger = setInterval(() => {
      silence++;
      if (silence === 2)
        room.ping(() => {
          silence = 0;
        });
      if (silence > 2) this.#reconnect();
    }, PING_MS);
  }

  #receive(type: keyof ServerMessages, message: ServerMessages['welcome'] & ServerMessages['refused']): void {
    if (type === 'welcome') {
      this.#clockOffset = message.now - Date.now();
      this.seat.value = message.seat;
      this.online.value = true;
      this.delay.value = '';
    }
    if (type === 'refused') this.refusal.value = worded(message);
    this.#listeners[type]?.(message as never);
  }

  #reconnect(): void {
    clearInterval(this.#pinger);
    this.online.value = false;
    this.#room?.removeAllListeners();
    this.#room?.connection.close();
    void this.#connect();
  }

  #fail(refusal: Refusal): void {
    this.#closed = true;
    clearInterval(this.#pinger);
    this.online.value = false;
    this.failure.value = worded(refusal);
  }
}
