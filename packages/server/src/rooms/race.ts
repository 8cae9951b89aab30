import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyEvent,
  checkMove,
  type Findings,
  type Match,
  type Move,
  positionOf,
} from '@mergerace/shared/match/match';
import { currentChunk } from '@mergerace/shared/match/racer';
import type { Entrant } from '@mergerace/shared/match/review';
import type { Level } from '@mergerace/shared/match/settings';
import { viewFor } from '@mergerace/shared/match/view';
import { applyResolution } from '@mergerace/shared/merge/resolution';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { chunkAt } from '@mergerace/shared/puzzle/puzzle';
import { Random } from '@mergerace/shared/random';
import type { RunChecks } from '../grading/job.ts';
import { judge } from '../grading/judge.ts';
import { decide } from '../opponent/opponent.ts';

export interface RaceListener {
  started(): void;
  moved(racerId: string): void;
  ended(): void;
  failed(error: unknown): void;
}

/** A match in real time: its clock, its verdicts and its AI opponents. */
export class Race {
  match: Match;
  started = false;
  readonly entrants: readonly Entrant[];
  readonly #runChecks: RunChecks;
  readonly #listener: RaceListener;
  readonly #judging = new Set<string>();
  readonly #hurry = new AbortController();
  readonly #opponents: Promise<unknown>;
  #timer: NodeJS.Timeout | undefined;

  constructor(match: Match, entrants: readonly Entrant[], runChecks: RunChecks, listener: RaceListener) {
    this.match = match;
    this.entrants = entrants;
    this.#runChecks = runChecks;
    this.#listener = listener;
    this.#at(match.startsAt, () => {
      this.started = true;
      if (match.endsAt) this.#at(match.endsAt, () => this.end());
      listener.started();
    });
    this.#opponents = Promise.all(
      entrants.map(({ id, level }) => level && this.#drive(id, level).catch(listener.failed)),
    );
  }

  /** Judges a move and applies it. Throws a `Refusal` if it cannot be made. */
  async play(racerId: string, move: Move, at: number, strategy?: string): Promise<void> {
    if (this.#judging.has(racerId))
      throw new Refusal('repeated', 'Your last resolution is still being judged.');
    checkMove(this.match, racerId, move, at);

    const findings: Findings = { strategy };
    if (move.action === 'resolve') {
      const { racer, puzzle } = positionOf(this.match, racerId);
      const index = currentChunk(racer) ?? 0;
      const lines = applyResolution(chunkAt(puzzle, index).chunk, move.resolution);
      this.#judging.add(racerId);
      findings.report = await judge(puzzle, index, lines, this.#runChecks).finally(() =>
        this.#judging.delete(racerId),
      );
      if (this.match.over) return;
    }
    this.match = applyEvent(this.match, { type: 'move', racer: racerId, move, at, ...findings });
    this.#listener.moved(racerId);
  }

  /** Nobody should wait for the AI: it makes its remaining moves at once, stamped with the times they were due. */
  finishWithoutWaiting(): void {
    this.#hurry.abort();
    this.#opponents.then(() => this.end()).catch(this.#listener.failed);
  }

  end(): void {
    if (this.match.over) return;
    this.match = applyEvent(this.match, { type: 'end', at: Date.now() });
    clearTimeout(this.#timer);
    this.#hurry.abort();
    this.#listener.ended();
  }

  /** A timer can fire a moment before the wall clock has got there. */
  #at(time: number, act: () => void): void {
    this.#timer = setTimeout(
      () => (Date.now() < time ? this.#at(time, act) : act()),
      Math.max(0, time - Date.now()),
    );
  }

  async #drive(id: string, level: Level): Promise<void> {
    const random = new Random(`${id}:${this.match.startsAt}`);
    let at = this.match.startsAt;
    while (!this.match.over && this.match.racers[id]?.finishedAt === null) {
      const { move, delayMs, strategy } = decide(viewFor(this.match, id, at), level, random);
      at += delayMs;
      if (at > (this.match.endsAt ?? at)) return;
      await sleep(Math.max(0, at - Date.now()), undefined, { signal: this.#hurry.signal }).catch(() => {});
      if (!this.match.over) await this.play(id, move, at, strategy);
    }
  }
}
