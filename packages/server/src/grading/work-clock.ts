/** No reading adds more than this, because a virtual machine that is paused may count the pause as CPU time. */
const MAX_STEP_MS = 100;

/** Counts the work that code has done, from frequent readings of its CPU time. Time spent waiting is left out. */
export class WorkClock {
  #spentMs = 0;
  #lastMs = Number.POSITIVE_INFINITY;

  /** The milliseconds of work since the first reading. */
  read({ user, system }: NodeJS.CpuUsage): number {
    const nowMs = (user + system) / 1000;
    this.#spentMs += Math.min(Math.max(nowMs - this.#lastMs, 0), MAX_STEP_MS);
    this.#lastMs = nowMs;
    return this.#spentMs;
  }
}
