import { Refusal } from '@mergerace/shared/protocol/refusal';
import type { Store } from './store.ts';

export interface Fold<State, Event> {
  /** From the first event of a log. */
  start(first: never): State;
  apply(state: State, event: Event): State;
}

export interface JournalListener<Event> {
  stored(events: readonly Event[]): void;
  failed(error: Error): void;
  /** The log has a row that this journal did not write, so its state is no longer the room's. */
  lost(): void;
}

interface Waiting<Event> {
  event: Event;
  resolve(): void;
  reject(error: unknown): void;
}

const restarting = (): Refusal => new Refusal('busy', 'The room is restarting.');

export function replay<State, Event>(fold: Fold<State, Event>, [first, ...rest]: readonly unknown[]): State {
  return (rest as Event[]).reduce(fold.apply, fold.start(first as never));
}

/** A room's state, which changes only by events that have been stored. */
export class Journal<State, Event extends { at: number }> {
  state: State;
  listener: JournalListener<Event> | undefined;
  readonly code: string;
  readonly #store: Store;
  readonly #fold: Fold<State, Event>;
  readonly #waiting: Waiting<Event>[] = [];
  #seq: number;
  #writing: Promise<void> | undefined;
  #closed = false;
  #isLost = false;

  private constructor(store: Store, code: string, fold: Fold<State, Event>, state: State, seq: number) {
    this.#store = store;
    this.code = code;
    this.#fold = fold;
    this.state = state;
    this.#seq = seq;
  }

  /** Undefined if another process wrote in the meantime. Its own first row, even if empty, stops any that still runs the room. */
  static async open<State, Event extends { at: number }>(
    store: Store,
    code: string,
    fold: Fold<State, Event>,
    firstEvents: (state: State, lastAt: number) => Event[],
  ): Promise<Journal<State, Event> | undefined> {
    const { events, seq } = await store.read(code);
    const found = replay(fold, events);
    const added = firstEvents(found, (events.at(-1) as Event).at);
    const state = added.reduce(fold.apply, found);
    return (await store.append(code, seq, added))
      ? new Journal(store, code, fold, state, seq + 1)
      : undefined;
  }

  /** Settles once the event is stored and applied. Rejects with a `Refusal` if it is neither. */
  record(event: Event): Promise<void> {
    if (this.#closed) return Promise.reject(restarting());
    return new Promise((resolve, reject) => {
      this.#waiting.push({ event, resolve, reject });
      this.#writing ??= this.#drain();
    });
  }

  /** Takes no more events, and waits for those that are on their way. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length) {
      // The room has one row in a commit. Writing it any sooner would leave later events to the commit after.
      await this.#store.lastCall();
      let next = this.state;
      const batch = this.#waiting.splice(0).filter(({ event, reject }) => {
        try {
          next = this.#fold.apply(next, event);
          return true;
        } catch (error) {
          reject(error);
          return false;
        }
      });
      if (batch.length) await this.#write(batch, next);
    }
    this.#writing = undefined;
  }

  async #write(batch: Waiting<Event>[], next: State): Promise<void> {
    const events = batch.map(({ event }) => event);
    try {
      if (this.#isLost || !(await this.#append(events))) throw restarting();
      this.#seq++;
      this.state = next;
      this.listener?.stored(events);
      for (const { resolve } of batch) resolve();
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  async #append(events: Event[]): Promise<boolean> {
    const stored = await this.#store.append(this.code, this.#seq, events).catch((error: Error) => {
      this.listener?.failed(error);
      throw new Refusal(
        'not-stored',
        'That was not saved: the server cannot write to its database. Try again.',
      );
    });
    if (!stored) {
      this.#isLost = true;
      this.listener?.lost();
    }
    return stored;
  }
}
