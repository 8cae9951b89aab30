import type { Findings, Move } from '@mergerace/shared/match/moves';
import type { Match } from '@mergerace/shared/match/state';
import { viewFor } from '@mergerace/shared/match/view';
import { Refusal } from '@mergerace/shared/refusal';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Bot } from './bot.ts';

const RETRY_MS = 1000;

interface LiveMatch {
  readonly match: Match;
  play(racerId: string, move: Move, at: number, findings: Findings): Promise<void>;
}

interface Surroundings {
  clock: Clock;
  log: Logger;
  /** Once it is aborted, moves are made without waiting for their times. */
  hurry: AbortSignal;
}

/** Makes a bot's moves when they are due. Times are counted from the match's start, since a pause moves that. */
export class Pacer {
  readonly done: Promise<void>;
  /** Call when the match's clock has changed, or the hurry has begun. */
  wake: () => void = () => {};
  readonly #live: LiveMatch;
  readonly #clock: Clock;
  #stopped = false;

  constructor(id: string, bot: Bot, live: LiveMatch, { clock, log, hurry }: Surroundings) {
    this.#live = live;
    this.#clock = clock;
    this.done = this.#run(id, bot, hurry).catch((error) =>
      log.error({ err: error }, 'an AI opponent stopped'),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.wake();
  }

  async #run(id: string, bot: Bot, hurry: AbortSignal): Promise<void> {
    const live = this.#live;
    let elapsed = Math.max(0, this.#elapsed);
    while (!this.#stopped && live.match.racers[id]?.finishedAt === null) {
      const intent = await bot(viewFor(live.match, id, live.match.startsAt + elapsed), elapsed, hurry);
      if (!intent) return;
      const due = intent.dueMs;
      while (!hurry.aborted && !(this.#isRunningAt(due) && this.#elapsed >= due)) await this.#sleep(due);

      const { startsAt, endsAt } = live.match;
      if (this.#stopped || startsAt + due > (endsAt ?? Number.POSITIVE_INFINITY)) return;
      try {
        await live.play(id, intent.move, startsAt + due, intent.findings);
        elapsed = due;
      } catch (error) {
        // The move could not be stored, or a pause came between. The bot thinks again.
        if (!(error instanceof Refusal)) throw error;
        if (hurry.aborted) return;
        await this.#sleep(this.#elapsed + RETRY_MS);
        elapsed = Math.max(due, this.#elapsed);
      }
    }
  }

  get #elapsed(): number {
    const { pausedAt, startsAt } = this.#live.match;
    return (pausedAt ?? this.#clock.now()) - startsAt;
  }

  /** Not while the match is paused, nor past its end, which the host may yet put off. */
  #isRunningAt(elapsed: number): boolean {
    const { startsAt, endsAt, pausedAt } = this.#live.match;
    return pausedAt === null && startsAt + elapsed <= (endsAt ?? Number.POSITIVE_INFINITY);
  }

  #sleep(until: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#isRunningAt(until)
        ? this.#clock.at(this.#live.match.startsAt + until, resolve)
        : undefined;
      this.wake = () => {
        cancel?.();
        resolve();
      };
    });
  }
}
