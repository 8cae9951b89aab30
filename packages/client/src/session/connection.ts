import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import type { SeatRequest, ServerMessages } from '@mergerace/shared/protocol/messages';
import {
  CLOSE_DELETED,
  CLOSE_LEFT,
  CLOSE_REMOVED,
  CLOSE_SEAT_TAKEN_OVER,
} from '@mergerace/shared/protocol/room-code';
import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import { Refusal, type RefusalCode } from '@mergerace/shared/refusal';
import { batch, signal } from '@preact/signals';
import { t } from '../i18n/common.ts';
import { request, worded } from './api.ts';

const LONGEST_RETRY_MS = 2000;
/** A socket can die without closing. One that has been silent for this long is pinged, and gets as long to answer. */
const SILENCE_MS = 5000;
/** How long a ping may take while somebody waits for an answer. */
const ANSWER_MS = 2200;
const TEMPORARY: RefusalCode[] = ['busy', 'not-stored', 'server-error'];

const FINAL_CLOSES: Record<number, Refusal> = {
  [CLOSE_SEAT_TAKEN_OVER]: new Refusal('seat-taken-over'),
  [CLOSE_REMOVED]: new Refusal('removed'),
  [CLOSE_DELETED]: new Refusal('class-deleted'),
};

export type Listeners = { [Type in keyof ServerMessages]?: (message: ServerMessages[Type]) => void } & {
  state?: (state: RoomSnapshot) => void;
};

/**
 * A socket to one room, opened again whenever it drops, through restarts of the server too.
 * The user is told of every message that was not sent, or that may not have arrived.
 */
export class Connection<Outgoing> {
  readonly code: string;
  readonly seat = signal('');
  readonly online = signal(false);
  /** Why the latest message had no effect, while that is worth showing. */
  readonly refusal = signal<{ message: string } | null>(null);
  /** The seat has been given up. */
  readonly hasLeft = signal(false);
  /** Why there is no way into this room. */
  readonly failure = signal<Refusal | null>(null);
  /** Why the way in is taking a while. */
  readonly delay = signal('');
  /** Set by a screen that keeps a move of its own, and sends it until it is answered. */
  readonly screenHasMove = signal(false);

  readonly #seatRequest: Partial<SeatRequest> | Promise<Partial<SeatRequest>>;
  #listeners: Listeners = {};
  #room: Room | undefined;
  #pinger: ReturnType<typeof setInterval> | undefined;
  /** The timers that drop the socket unless the ping on its way is answered. */
  #pingDeadlines: ReturnType<typeof setTimeout>[] = [];
  /** Messages sent on this socket that no ping has vouched for yet. */
  #unconfirmed = 0;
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

  /** Whether something waits to be sent when the connection is back. */
  get hasUnsent(): boolean {
    return this.screenHasMove.value;
  }

  /** Gives false, and tells the user, if there is no connection. Nothing is sent later, when it may be unwanted. */
  send<Type extends keyof Outgoing & string>(type: Type, message: Outgoing[Type]): boolean {
    const isSent = this.transmit(type, message);
    this.refusal.value = isSent ? null : { message: t('not-sent') };
    if (isSent) {
      this.#unconfirmed++;
      this.checkLink();
    }
    return isSent;
  }

  /** The seat is kept. The SDK's `leave` would give it up. */
  close(): void {
    this.#closed = true;
    this.#dropSocket();
  }

  /** For a message whose sender sees to it that it arrives. */
  protected transmit<Type extends keyof Outgoing & string>(type: Type, message: Outgoing[Type]): boolean {
    if (this.online.peek()) this.#room?.send(type, message);
    return this.online.peek();
  }

  /** Reconnects unless a ping is answered in time. A socket keeps order, so all that went before has then arrived. */
  protected checkLink(withinMs = ANSWER_MS): void {
    if (!this.#room) return;
    // The SDK keeps track of one ping at a time.
    if (this.#pingDeadlines.push(setTimeout(() => this.#reconnect(), withinMs)) > 1) return;
    const covered = this.#unconfirmed;
    this.#room.ping(() => {
      this.#pingDeadlines.splice(0).forEach(clearTimeout);
      this.#unconfirmed -= covered;
      // The SDK forgets a callback that is set from within this one.
      if (this.#unconfirmed) setTimeout(() => this.checkLink());
    });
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
          new Promise<never>((_, reject) => setTimeout(reject, 2 * SILENCE_MS, new Error(t('timed-out')))),
        ]);
        return this.#listen(room);
      } catch (error) {
        if (error instanceof Refusal && !TEMPORARY.includes(error.code)) return this.#fail(error);
        this.delay.value = (error as Error).message || t('sockets-blocked');
        await new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random())));
      }
    }
  }

  #listen(room: Room): void {
    this.#room = room;
    // The seat's key brings a player back in every case, so the SDK's own retry is not needed.
    room.reconnection.enabled = false;
    if (this.#closed) return void this.#dropSocket();
    let isSilent = false;
    room.onMessage('*', (type, message) => {
      isSilent = false;
      batch(() => this.#receive(type as keyof ServerMessages, message));
    });
    room.onStateChange((state) => batch(() => this.#listeners.state?.(state.toJSON())));
    room.onLeave((code) => {
      if (FINAL_CLOSES[code]) this.#fail(FINAL_CLOSES[code]);
      else if (code !== CLOSE_LEFT) this.#reconnect();
      else {
        this.close();
        this.hasLeft.value = true;
      }
    });
    this.#pinger = setInterval(() => {
      if (isSilent) this.checkLink(SILENCE_MS);
      isSilent = !isSilent;
    }, SILENCE_MS);
  }

  #receive(type: keyof ServerMessages, message: ServerMessages['welcome'] & ServerMessages['refused']): void {
    if (type === 'welcome') {
      this.#clockOffset = message.now - Date.now();
      this.seat.value = message.seat;
      this.online.value = true;
      this.delay.value = '';
    }
    // A move that was sent again may have arrived the first time too.
    if (type === 'refused' && message.reason !== 'step-answered') this.refusal.value = worded(message);
    this.#listeners[type]?.(message as never);
  }

  #reconnect(): void {
    if (this.#unconfirmed) this.refusal.value = { message: t('unconfirmed') };
    this.#dropSocket();
    void this.#connect();
  }

  #fail(refusal: Refusal): void {
    this.close();
    this.failure.value = worded(refusal);
  }

  #dropSocket(): void {
    clearInterval(this.#pinger);
    this.#pingDeadlines.splice(0).forEach(clearTimeout);
    this.#unconfirmed = 0;
    this.online.value = false;
    this.#room?.removeAllListeners();
    this.#room?.connection.close();
    this.#room = undefined;
  }
}
