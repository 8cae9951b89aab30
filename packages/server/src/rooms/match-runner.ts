import { hasStarted, lastDeadline } from '@mergerace/shared/match/clock';
import type { MatchEvent } from '@mergerace/shared/match/match';
import { checkMove, type Findings, type Move } from '@mergerace/shared/match/moves';
import { questionIn } from '@mergerace/shared/match/one-file';
import { type Match, positionOf } from '@mergerace/shared/match/state';
import { viewFor } from '@mergerace/shared/match/view';
import { Timer } from '../clock.ts';
import { Verdicts } from '../grading/verdicts.ts';
import { ghostBot, resolverBot } from '../opponent/bot.ts';
import { Pacer } from '../opponent/pacer.ts';
import { Turns } from '../turns.ts';
import { findingsFor } from './findings.ts';
import type { RunningMatch } from './kind.ts';
import type { Services } from './services.ts';

const RETRY_MS = 1000;

interface Owner {
  record(event: MatchEvent): Promise<void>;
  /** The countdown has run out. */
  started(): void;
}

/** A match in real time: its clock, its verdicts and its AI opponents. Its owner calls `update` after each event. */
export class MatchRunner {
  match: Match;
  readonly #services: Services;
  readonly #owner: Owner;
  readonly #verdicts: Verdicts;
  readonly #timer: Timer;
  readonly #pacers: Pacer[];
  readonly #turns = new Turns();
  readonly #hurry = new AbortController();
  #started: boolean;
  #dueAt: number | null = null;
  #stopped = false;

  constructor({ match, entrants, ghost }: Omit<RunningMatch, 'round'>, services: Services, owner: Owner) {
    const { clock, advisor, grader, log } = services;
    this.match = match;
    this.#services = services;
    this.#owner = owner;
    this.#verdicts = new Verdicts(grader);
    grader.prepare(match.deal);
    this.#timer = new Timer(clock);
    this.#started = hasStarted(match, clock.now());
    this.#setTimer();
    this.#pacers = entrants.flatMap(({ id, level }) => {
      const bot =
        level === 'ghost'
          ? ghost && ghostBot(ghost)
          : level && resolverBot(level, `${id}:${match.startsAt}`, advisor);
      return bot ? new Pacer(id, bot, this, { clock, log, hurry: this.#hurry.signal }) : [];
    });
  }

  /** Judges a move and stores it. Throws a `Refusal` if it cannot be made. A racer's moves are taken in order. */
  play(racerId: string, move: Move, at: number, findings: Findings = {}): Promise<void> {
    return this.#turns.take(racerId, () => this.#take(racerId, move, at, findings));
  }

  /** Nobody should wait for the AI: it makes its remaining moves at once, stamped with the times they were due. */
  finishWithoutWaiting(): void {
    if (this.#hurry.signal.aborted) return;
    this.#hurry.abort();
    for (const pacer of this.#pacers) pacer.wake();
    void Promise.all(this.#pacers.map(({ done }) => done)).then(() => this.#end(() => true));
  }

  update(match: Match): void {
    const { startsAt, endsAt, pausedAt } = this.match;
    this.match = match;
    this.#setTimer();
    if (startsAt !== match.startsAt || endsAt !== match.endsAt || pausedAt !== match.pausedAt)
      for (const pacer of this.#pacers) pacer.wake();
  }

  stop(): void {
    this.#stopped = true;
    this.#timer.stop();
    this.#hurry.abort();
    for (const pacer of this.#pacers) pacer.stop();
  }

  /** For the end of the countdown, and after that for the end of the match. */
  #setTimer(): void {
    const { match } = this;
    const dueAt = match.pausedAt !== null ? null : this.#started ? lastDeadline(match) : match.startsAt;
    if (dueAt === this.#dueAt) return;
    this.#dueAt = dueAt;
    this.#timer.at(dueAt, () => {
      if (this.#started) return this.#end(() => this.#dueAt === dueAt);
      this.#started = true;
      this.#setTimer();
      this.#owner.started();
    });
  }

  /** Tries until the end is stored, for as long as it `isDue`. */
  #end(isDue: () => boolean): void {
    const { clock } = this.#services;
    if (this.#stopped || !isDue()) return;
    this.#owner
      .record({ type: 'end', at: clock.now() })
      .catch(() => clock.at(clock.now() + RETRY_MS, () => this.#end(isDue)));
  }

  async #take(racerId: string, move: Move, at: number, known: Findings): Promise<void> {
    const { advisor, clock, grader } = this.#services;
    const { racer, puzzle } = positionOf(this.match, racerId);
    checkMove(this.match, racer, move, at);

    const asks = move.action === 'ask' && !known.advice;
    const advice = asks
      ? await advisor.advise(...questionIn(viewFor(this.match, racerId, at)), this.#hurry.signal)
      : known.advice;
    const coldSince = grader.isCold(puzzle) ? clock.now() : null;
    const found: Findings =
      known.report || known.onward
        ? {}
        : await findingsFor(this.match, racerId, move, advice, this.#verdicts);
    // The wait for the AI is charged to the chunk that it was asked about, and not to the next.
    await this.#owner.record({
      type: 'move',
      racer: racerId,
      move,
      at: asks ? clock.now() : at,
      ...known,
      advice,
      ...found,
      ...(coldSince === null || !found.report ? {} : { waitedMs: clock.now() - coldSince }),
    });
  }
}
