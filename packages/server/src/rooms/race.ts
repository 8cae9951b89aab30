import { lastDeadline } from '@mergerace/shared/match/clock';
import { type Match, type MatchEvent, positionOf } from '@mergerace/shared/match/match';
import { checkMove, type Findings, type Move } from '@mergerace/shared/match/moves';
import { currentChunk } from '@mergerace/shared/match/racer';
import type { Ghost } from '@mergerace/shared/match/recording';
import type { Entrant } from '@mergerace/shared/match/review';
import { puzzleView, viewFor } from '@mergerace/shared/match/view';
import { applyResolution } from '@mergerace/shared/merge/resolution';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { chunkAt } from '@mergerace/shared/puzzle/puzzle';
import { Verdicts } from '../grading/verdicts.ts';
import { ghostMind, type Mind, resolverMind } from '../opponent/mind.ts';
import type { Services } from './services.ts';

const RETRY_MS = 1000;

/** Where a match is kept. */
export interface MatchLog {
  match(): Match;
  record(event: MatchEvent): Promise<void>;
}

/** A match in real time: its clock, its verdicts and its AI opponents. Its owner calls `sync` after each event. */
export class Race {
  started = false;
  readonly #log: MatchLog;
  readonly #services: Services;
  readonly #onStart: () => void;
  readonly #verdicts: Verdicts;
  /** Each racer's latest move, for the next to wait on. */
  readonly #turns = new Map<string, Promise<void>>();
  readonly #hurry = new AbortController();
  /** Opponents that wait for their moment, and must look at the clock again when it changes. */
  readonly #sleepers = new Set<() => void>();
  readonly #opponents: Promise<unknown>;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(
    log: MatchLog,
    entrants: readonly Entrant[],
    services: Services,
    onStart: () => void,
    ghost?: Ghost,
  ) {
    this.#log = log;
    this.#services = services;
    this.#onStart = onStart;
    this.#verdicts = new Verdicts(services.grader);
    const { pausedAt, startsAt } = log.match();
    this.started = (pausedAt ?? Date.now()) >= startsAt;
    this.sync();
    const mindOf = ({ id, level }: Entrant): Mind | undefined =>
      level === 'ghost'
        ? ghost && ghostMind(ghost)
        : level
          ? resolverMind(level, `${id}:${startsAt}`, services.advisor)
          : undefined;
    this.#opponents = Promise.all(entrants.map((entrant) => this.#drive(entrant.id, mindOf(entrant)))).catch(
      (error) => services.log.error({ err: error }, 'an AI opponent stopped'),
    );
  }

  /** Judges a move and stores it. Throws a `Refusal` if it cannot be made. A racer's moves are taken in order. */
  play(racerId: string, move: Move, at: number, findings: Findings = {}): Promise<void> {
    const take = (): Promise<void> => this.#take(racerId, move, at, findings);
    const turn = this.#turns.get(racerId)?.then(take, take) ?? take();
    this.#turns.set(racerId, turn);
    return turn;
  }

  /** Nobody should wait for the AI: it makes its remaining moves at once, stamped with the times they were due. */
  finishWithoutWaiting(): void {
    if (this.#hurry.signal.aborted) return;
    this.#hurry.abort();
    this.#wakeOpponents();
    void this.#opponents.then(() => this.#end());
  }

  /** Sets the timers by the match's clock as it now stands. */
  sync(): void {
    const match = this.#log.match();
    if (match.over) this.stop();
    clearTimeout(this.#timer);
    this.#wakeOpponents();
    const due = this.started ? lastDeadline(match) : match.startsAt;
    if (due === null || match.pausedAt !== null || this.#stopped) return;
    this.#timer = setTimeout(
      () => {
        // A timer can fire a moment before the wall clock has got there.
        if (Date.now() < due) return this.sync();
        if (this.started) return this.#end();
        this.started = true;
        this.sync();
        this.#onStart();
      },
      Math.max(0, due - Date.now()),
    );
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.#hurry.abort();
    this.#wakeOpponents();
  }

  #end(): void {
    if (this.#stopped) return;
    this.#log.record({ type: 'end', at: Date.now() }).catch(() => {
      if (!this.#stopped)
        this.#timer = setTimeout(() => (this.#hurry.signal.aborted ? this.#end() : this.sync()), RETRY_MS);
    });
  }

  async #take(racerId: string, move: Move, at: number, known: Findings): Promise<void> {
    const match = this.#log.match();
    const { racer, puzzle } = positionOf(match, racerId);
    checkMove(match, racer, move, at);

    const index = currentChunk(racer) ?? 0;
    const asks = move.action === 'ask' && !known.advice;
    const advice = asks
      ? await this.#services.advisor.advise(puzzleView(puzzle), index, this.#hurry.signal)
      : known.advice;
    const lines =
      move.action === 'resolve'
        ? applyResolution(chunkAt(puzzle, index).chunk, move.resolution)
        : advice?.sure && advice.lines;
    const report =
      known.report ?? (lines ? await this.#verdicts.on(puzzle, index, lines, racerId) : undefined);
    // The wait for the AI is charged to the chunk that it was asked about, and not to the next.
    await this.#log.record({
      type: 'move',
      racer: racerId,
      move,
      at: asks ? Date.now() : at,
      ...known,
      advice,
      report,
    });
  }

  /** Times are counted from the start here, since a pause moves the start. */
  async #drive(id: string, mind: Mind | undefined): Promise<void> {
    const sinceStart = (): number => (this.#log.match().pausedAt ?? Date.now()) - this.#log.match().startsAt;
    let elapsed = Math.max(0, sinceStart());
    while (mind && !this.#stopped && this.#log.match().racers[id]?.finishedAt === null) {
      const before = this.#log.match();
      const intent = await mind(viewFor(before, id, before.startsAt + elapsed), elapsed, this.#hurry.signal);
      if (!intent) return;
      const due = intent.dueMs;
      while (!this.#hurry.signal.aborted && !this.#isDue(due)) await this.#sleep(due);

      const { startsAt, endsAt } = this.#log.match();
      if (this.#stopped || startsAt + due > (endsAt ?? Number.POSITIVE_INFINITY)) return;
      try {
        await this.play(id, intent.move, startsAt + due, intent.findings);
        elapsed = due;
      } catch (error) {
        // The move could not be stored, or a pause came between. The opponent thinks again.
        if (!(error instanceof Refusal)) throw error;
        if (this.#hurry.signal.aborted) return;
        await this.#sleep(sinceStart() + RETRY_MS);
        elapsed = Math.max(due, sinceStart());
      }
    }
  }

  /** Not while the match is paused, nor past its end, which the host may yet put off. */
  #isRunningAt(elapsed: number): boolean {
    const { startsAt, endsAt, pausedAt } = this.#log.match();
    return pausedAt === null && startsAt + elapsed <= (endsAt ?? Number.POSITIVE_INFINITY);
  }

  #isDue(elapsed: number): boolean {
    return this.#isRunningAt(elapsed) && Date.now() >= this.#log.match().startsAt + elapsed;
  }

  #sleep(until: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const ms = Math.max(0, this.#log.match().startsAt + until - Date.now());
      const timer = this.#isRunningAt(until) ? setTimeout(wake, ms) : undefined;
      this.#sleepers.add(wake);
    });
  }

  #wakeOpponents(): void {
    for (const wake of this.#sleepers) wake();
  }
}
