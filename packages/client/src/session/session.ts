import type { Action, Move } from '@mergerace/shared/match/moves';
import type { Review } from '@mergerace/shared/match/review';
import type { View } from '@mergerace/shared/match/view';
import type { LEARNER_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import type { MessagesOf, RaceMessages, ServerMessages } from '@mergerace/shared/protocol/messages';
import { afterStep, fromSentView } from '@mergerace/shared/protocol/sent-view';
import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import { computed, signal } from '@preact/signals';
import { Connection } from './connection.ts';
import { guestKey } from './guest.ts';
import { predict } from './predict.ts';
import { progress, recordLanding } from './progress.ts';
import { newKey, setTabKey, tabKey } from './seat-keys.ts';

/** One tab's seat in one room, kept through reloads and dropped connections. */
export class Session extends Connection<RaceMessages & MessagesOf<typeof LEARNER_MESSAGES>> {
  /** In a class it is a `LearnerView`. */
  readonly state = signal<RoomSnapshot | null>(null);
  readonly review = signal<Review | null>(null);
  readonly outcome = signal<ServerMessages['outcome'] | null>(null);
  /** The time, on this browser's clock, until which FIXING takes no resolution. */
  readonly waitUntil = signal(0);

  readonly #view = signal<View | null>(null);
  readonly #sent = signal<Move[]>([]);
  readonly view = computed(() => this.#view.value && predict(this.#view.value, this.#sent.value));

  /** A class's door gives the key. Elsewhere results go to the guest's profile, if the server will make one. */
  constructor(code: string, classKey?: string) {
    const key = classKey ?? tabKey(code) ?? newKey();
    const guest = classKey ? Promise.resolve(undefined) : guestKey().catch(() => undefined);
    super(
      code,
      guest.then((guest) => ({ key, guest, nickname: progress.peek().nickname || undefined })),
    );
    setTabKey(code, key);
    const forgetSent = (): void => {
      this.#sent.value = [];
    };
    this.open({
      welcome: forgetSent,
      refused: forgetSent,
      state: (state) => this.#receiveState(state),
      class: (state) => this.#receiveState(state),
      view: (view) => this.#receiveView(fromSentView(view)),
      step: (step) => {
        const earlier = this.#view.peek();
        if (earlier) this.#receiveView(afterStep(earlier, step));
      },
      outcome: (outcome) => {
        this.outcome.value = outcome;
      },
      review: (review) => {
        this.review.value = review;
      },
    });
  }

  act(action: Action): void {
    const view = this.view.peek();
    if (!view || view.awaiting || !this.online.peek()) return;
    const move = { ...action, pr: view.pr, step: view.step };
    this.#sent.value = [...this.#sent.peek().slice(-1), move];
    this.transmit('move', move);
  }

  #receiveView(view: View): void {
    this.#view.value = view;
    this.waitUntil.value = view.waitMs && Date.now() + view.waitMs;
    recordLanding(view);
  }

  #receiveState(state: RoomSnapshot): void {
    const earlier = this.state.peek();
    this.readClock(state.changedAt);
    this.state.value = state;
    if (state.phase !== 'lobby') {
      this.review.value = null;
      this.outcome.value = null;
    }
    if (earlier && earlier.round !== state.round) {
      this.#view.value = null;
      this.#sent.value = [];
    }
  }
}
