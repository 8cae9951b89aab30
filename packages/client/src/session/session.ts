import type { DuelView } from '@mergerace/shared/duel/view';
import type { Action, Move } from '@mergerace/shared/match/moves';
import type { Review } from '@mergerace/shared/match/review';
import type { View } from '@mergerace/shared/match/view';
import type { LEARNER_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import type { MessagesOf, RaceMessages, ServerMessages } from '@mergerace/shared/protocol/messages';
import { afterStep, fromSentView } from '@mergerace/shared/protocol/sent-view';
import type { RoomSnapshot } from '@mergerace/shared/race/snapshot';
import { computed, signal } from '@preact/signals';
import { t } from '../i18n/common.ts';
import { Connection } from './connection.ts';
import { guestKey } from './guest.ts';
import { predict, stillToCome } from './predict.ts';
import { progress, recordLanding } from './progress.ts';
import { Recent } from './storage.ts';

/** How long a move may go unanswered before the link is checked. */
const PATIENCE_MS = 400;

/** By room and seat: the moves that the server has not answered, so that they outlive the page too. */
const unanswered = new Recent<{ round: number; moves: Move[] }>('moves', 10);

/** How a class was come to. `place` is given by a student's page, which keeps its own addresses and keys. */
export interface ClassEntry {
  invite?: string;
  place?: { room: string; back: string };
}

export interface RoomProps {
  session: Session;
  state: RoomSnapshot;
}

/** One tab's seat in one room. A move is sent again until it is answered: it names its step, so it counts once. */
export class Session extends Connection<RaceMessages & MessagesOf<typeof LEARNER_MESSAGES>> {
  readonly key: string;
  readonly place: ClassEntry['place'];
  /** In a class it is a `LearnerView`. */
  readonly state = signal<RoomSnapshot | null>(null);
  readonly review = signal<Review | null>(null);
  /** In a class: the duel of the running round, or of the one that is looked back at. */
  readonly duel = signal<DuelView | null>(null);
  readonly outcome = signal<ServerMessages['outcome'] | null>(null);
  /** The time, on this browser's clock, until which FIXING takes no resolution. */
  readonly waitUntil = signal(0);

  readonly #view = signal<View | null>(null);
  readonly #sent = signal<Move[]>([]);
  readonly view = computed(() => this.#view.value && predict(this.#view.value, this.#sent.value));

  /** From the welcome until a view has shown which moves arrived, and the others are sent again. */
  #isResuming = false;
  #resumption: ReturnType<typeof setTimeout> | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;

  /** Outside a class, results go to the guest's profile, if the server will make one. */
  constructor(code: string, key: string, inClass?: ClassEntry) {
    const guest = inClass ? Promise.resolve(undefined) : guestKey().catch(() => undefined);
    const nickname = progress.peek().nickname || undefined;
    super(
      code,
      guest.then((guest) => ({ key, guest, nickname, invite: inClass?.invite })),
    );
    this.key = key;
    this.place = inClass?.place;
    this.open({
      welcome: () => {
        this.#isResuming = true;
        clearTimeout(this.#resumption);
        this.#sent.value = unanswered.get(this.#storedAs)?.moves ?? this.#sent.peek();
        this.#dropOutdated();
      },
      refused: ({ reason }) => reason === 'step-answered' || this.#setSent([]),
      state: (state) => this.#receiveState(state),
      class: (state) => this.#receiveState(state),
      view: (view) => this.#receiveView(fromSentView(view)),
      step: (step) => {
        const earlier = this.#view.peek();
        if (earlier) this.#receiveView(afterStep(earlier, step));
      },
      duel: (view) => {
        this.duel.value = view;
      },
      outcome: (outcome) => {
        this.outcome.value = outcome;
      },
      review: (review) => {
        this.review.value = review;
      },
    });
  }

  override get hasUnsent(): boolean {
    return super.hasUnsent || this.#sent.value.length > 0;
  }

  act(action: Action): void {
    const view = this.view.peek();
    if (!view || view.awaiting) return;
    const move = { ...action, pr: view.pr, step: view.step };
    this.#setSent([...this.#sent.peek(), move]);
    if (!this.#isResuming) this.#sendMove(move);
  }

  get #storedAs(): string {
    return `${this.code} ${this.seat.peek()}`;
  }

  #sendMove(move: Move): void {
    if (!this.transmit('move', move)) return;
    this.#patience ??= setTimeout(() => {
      this.#patience = undefined;
      if (this.#sent.peek().length) this.checkLink();
    }, PATIENCE_MS);
  }

  #setSent(moves: Move[]): void {
    this.#sent.value = moves;
    unanswered.set(
      this.#storedAs,
      moves.length ? { round: this.state.peek()?.round ?? 0, moves } : undefined,
    );
  }

  #receiveView(view: View): void {
    this.#view.value = view;
    this.waitUntil.value = view.waitMs && Date.now() + view.waitMs;
    recordLanding(view);
    this.#setSent(stillToCome(view, this.#sent.peek()));
    if (!this.#isResuming) return;
    clearTimeout(this.#resumption);
    // The room's clock stands still while its server is down, so a wait that was over here may not be over there.
    if (view.waitMs && this.#sent.peek().length)
      this.#resumption = setTimeout(() => this.#resume(), view.waitMs);
    else this.#resume();
  }

  #resume(): void {
    this.#isResuming = false;
    for (const move of this.#sent.peek()) this.#sendMove(move);
  }

  #receiveState(state: RoomSnapshot): void {
    const earlier = this.state.peek();
    this.readClock(state.changedAt);
    this.state.value = state;
    if (state.phase !== 'lobby') {
      this.review.value = null;
      this.outcome.value = null;
    }
    if (earlier?.round === state.round) return;
    this.#view.value = null;
    this.duel.value = null;
    if (earlier) this.#sent.value = [];
    this.#dropOutdated();
  }

  /** A move of a round that is over must not be played in the next. The state and the welcome come in either order. */
  #dropOutdated(): void {
    const [stored, state] = [unanswered.get(this.#storedAs), this.state.peek()];
    if (!stored || !state || stored.round === state.round) return;
    const wasAway = this.#isResuming || !this.online.peek();
    if (wasAway && stored.moves.some(({ action }) => action === 'resolve'))
      this.refusal.value = { message: t('ended-meanwhile') };
    this.#setSent([]);
  }
}
