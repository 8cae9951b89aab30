import type { Reducer } from '@mergerace/shared/log/log';
import { Refusal } from '@mergerace/shared/refusal';
import type { Store } from './store.ts';

export interface JournalListener<Event> {
  stored(events: readonly Event[]): void;
  /** A write that began at `since` has failed. */
  failed(error: Error, since: number): void;
  /** The log has a row that this journal did not write, so its state is no longer the room's. */
  lost(): void;
}

/** Events that are stored together or not at all. */
interface Waiting<Event> {
  events: Event[];
  resolve(): void;
  reject(error: unknown): void;
}

/** A room's state, which changes only by events that have been stored. */
export class Journal<State, Event extends { at: number }> {
  state: State;
  listener: JournalListener<Event> | undefined;
  readonly code: string;
  readonly #store: Store;
  readonly #reducer: Reducer<State, Event>;
  readonly #waiting: Waiting<Event>[] = [];
  #seq: number;
  #writing: Promise<void> | undefined;
  #closed = false;

  private constructor(store: Store, code: string, reducer: Reducer<State, Event>, state: State, seq: number) {
    this.#store = store;
    this.code = code;
    this.#reducer = reducer;
    this.state = state;
    this.#seq = seq;
  }

  /**
   * Reads the log and adds a row at once, even an empty one, so that the next write of a process that still runs
   * the room fails. Undefined if that process wrote first.
   */
  static async open<State, Event extends { at: number }>(
    store: Store,
    code: string,
    reducer: Reducer<State, Event>,
    firstEvents: (state: State, lastAt: number) => Event[],
  ): Promise<Journal<State, Event> | undefined> {
    let lastAt = 0;
    const { state, seq } = await store.read(code, reducer, ({ at }) => {
      lastAt = at;
    });
    const added = firstEvents(state, lastAt);
    const next = added.reduce(reducer.apply, state);
    return (await store.append(code, seq, () => added))
      ? new Journal(store, code, reducer, next, seq + 1)
      : undefined;
  }

  /** Resolves once the events are stored and applied. Rejects with a `Refusal` if they are neither. */
  record(...events: Event[]): Promise<void> {
    if (this.#closed) return Promise.reject(new Refusal('room-restarting'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ events, resolve, reject });
      this.#writing ??= this.#drain();
    });
  }

  /** Takes no more events, and waits for those that are on their way. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length) await this.#writeRow();
    this.#writing = undefined;
  }

  /** One row holds all that is waiting, and in order, when the next commit begins. */
  async #writeRow(): Promise<void> {
    const since = this.#store.clock.now();
    let next = this.state;
    let batch: Waiting<Event>[] | undefined;
    let stored: Event[] = [];
    const take = (): Event[] | undefined => {
      batch = this.#waiting.splice(0).filter(({ events, reject }) => {
        try {
          next = events.reduce(this.#reducer.apply, next);
          return true;
        } catch (error) {
          reject(error);
          return false;
        }
      });
      stored = batch.flatMap(({ events }) => events);
      return batch.length ? stored : undefined;
    };

    try {
      const isOurs = await this.#store.append(this.code, this.#seq, take).catch((error: Error) => {
        this.listener?.failed(error, since);
        throw new Refusal('not-saved');
      });
      if (!isOurs) {
        this.#closed = true;
        this.listener?.lost();
        throw new Refusal('room-restarting');
      }
      if (!batch?.length) return;
      this.#seq++;
      this.state = next;
      this.listener?.stored(stored);
      for (const { resolve } of batch) resolve();
    } catch (error) {
      for (const { reject } of batch ?? this.#waiting.splice(0)) reject(error);
    }
  }
}
