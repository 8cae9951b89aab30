/** The game's time. Tests bring a clock of their own, which they can move forward. */
export interface Clock {
  now(): number;
  /** Calls `task` once `now` has reached `time`, and gives the way to cancel that. */
  at(time: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, task) {
    const wait = (): NodeJS.Timeout => setTimeout(wake, Math.max(0, time - Date.now())).unref();
    const wake = (): void => {
      // Timers run on another clock than `Date`, and can fire a moment early.
      if (Date.now() < time) timer = wait();
      else task();
    };
    let timer = wait();
    return () => clearTimeout(timer);
  },
};

/** One pending task. Setting it again replaces the task, and once it is stopped it takes no more. */
export class Timer {
  readonly #clock: Clock;
  #cancel: (() => void) | undefined;
  #stopped = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** A null time only cancels. */
  at(time: number | null, task: () => void): void {
    this.#cancel?.();
    this.#cancel = time === null || this.#stopped ? undefined : this.#clock.at(time, task);
  }

  after(ms: number, task: () => void): void {
    this.at(this.#clock.now() + ms, task);
  }

  stop(): void {
    this.#stopped = true;
    this.#cancel?.();
  }
}
