import { Client, type Room, type SeatReservation, ServerError } from '@colyseus/sdk';
import type { Action, Move } from '@mergerace/shared/match/match';
import type { Review } from '@mergerace/shared/match/review';
import type { View } from '@mergerace/shared/match/view';
import type { ClientMessages, ServerMessages } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { CLOSE_SEAT_TAKEN_OVER } from '@mergerace/shared/protocol/room-code';
import type { RoomSnapshot } from '@mergerace/shared/protocol/state';
import { batch, computed, signal } from '@preact/signals';
import { request } from './api.ts';
import { predict } from './predict.ts';
import { progress, recordLanding } from './progress.ts';
import { load, save } from './storage.ts';

const LONGEST_RETRY_MS = 4000;
/** A socket can die without closing. A move that gets no answer in this time shows that it has. */
const ANSWER_TIMEOUT_MS = 8000;

/** One tab's seat in one room, kept through reloads and dropped connections. */
export class Session {
  readonly code: string;
  readonly seat = signal('');
  readonly state = signal<RoomSnapshot | null>(null);
  readonly review = signal<Review | null>(null);
  readonly online = signal(false);
  /** The latest refusal, while it is worth showing. */
  readonly refusal = signal<{ message: string } | null>(null);
  /** Why there is no way into this room. */
  readonly failure = signal('');
  /** The time, on this browser's clock, until which FIXING takes no resolution. */
  readonly waitUntil = signal(0);

  readonly #view = signal<View | null>(null);
  readonly #sent = signal<Move[]>([]);
  readonly view = computed(() => this.#view.value && predict(this.#view.value, this.#sent.value));

  #room: Room | undefined;
  #clockOffset = 0;
  #closed = false;
  #answerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
    void this.#connect();
  }

  /** The room's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void {
    if (this.online.peek()) this.#room?.send(type, message);
  }

  act(action: Action): void {
    const view = this.view.peek();
    if (!view || view.awaiting || !this.online.peek()) return;
    const move = { ...action, pr: view.pr, step: view.step };
    this.#sent.value = [...this.#sent.peek().slice(-1), move];
    this.send('move', move);
    clearTimeout(this.#answerTimer);
    this.#answerTimer = setTimeout(() => this.#reconnect(), ANSWER_TIMEOUT_MS);
  }

  /** Gives up the seat. */
  leave(): void {
    this.#closed = true;
    clearTimeout(this.#answerTimer);
    if (this.online.peek()) void this.#room?.leave();
  }

  async #connect(): Promise<void> {
    for (let delay = 250; !this.#closed; delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
      try {
        const body = {
          nickname: progress.peek().nickname || 'Player',
          key: load('sessionStorage', `seat.${this.code}`),
        };
        const reservation = await request<SeatReservation>(`rooms/${this.code}/seats`, body);
        return this.#listen(await new Client(location.origin).consumeSeatReservation(reservation));
      } catch (error) {
        const isFinal =
          error instanceof Refusal
            ? error.code !== 'busy'
            : error instanceof ServerError && !this.seat.peek() && error.message;
        if (isFinal) return this.#fail((error as Error).message);
        await new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random())));
      }
    }
  }

  #listen(room: Room): void {
    if (this.#closed) return void room.leave();
    this.#room = room;
    // The seat's key brings a player back in every case, so the SDK's own retry is not needed.
    room.reconnection.enabled = false;
    const on = <Type extends keyof ServerMessages>(
      type: Type,
      handle: (message: ServerMessages[Type]) => void,
    ): void => {
      room.onMessage(type, (message) => batch(() => handle(message)));
    };

    on('welcome', ({ seat, key, now }) => {
      save('sessionStorage', `seat.${this.code}`, key);
      this.#clockOffset = now - Date.now();
      this.seat.value = seat;
      this.online.value = true;
      this.#sent.value = [];
    });
    on('view', (view) => {
      clearTimeout(this.#answerTimer);
      this.#view.value = view;
      this.waitUntil.value = view.waitMs && Date.now() + view.waitMs;
      recordLanding(view);
    });
    on('review', (review) => {
      clearTimeout(this.#answerTimer);
      this.review.value = review;
    });
    on('refused', ({ message }) => {
      clearTimeout(this.#answerTimer);
      this.refusal.value = { message };
      this.#sent.value = [];
    });
    room.onStateChange((state) => batch(() => this.#receiveState(state.toJSON())));
    room.onLeave((code) => {
      if (code === CLOSE_SEAT_TAKEN_OVER) this.#fail('Your seat was opened in another tab.');
      else this.#reconnect();
    });
  }

  #receiveState(state: RoomSnapshot): void {
    const earlier = this.state.peek();
    // A reading that was slow to arrive is behind, so the furthest ahead is the best.
    this.#clockOffset = Math.max(this.#clockOffset, state.changedAt - Date.now());
    this.state.value = state;
    if (state.phase !== 'lobby') this.review.value = null;
    if (earlier && earlier.startsAt !== state.startsAt) {
      this.#view.value = null;
      this.#sent.value = [];
    }
  }

  #reconnect(): void {
    clearTimeout(this.#answerTimer);
    this.online.value = false;
    this.#room?.removeAllListeners();
    this.#room?.connection.close();
    void this.#connect();
  }

  #fail(message: string): void {
    this.#closed = true;
    this.online.value = false;
    this.failure.value = message;
  }
}
