import { addAbortListener } from 'node:events';
import type { Advice } from '@mergerace/shared/match/racer';
import { ALL_LEVELS, LEVELS, type Level } from '@mergerace/shared/match/settings';
import type { Side } from '@mergerace/shared/merge/merge';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { Refusal } from '@mergerace/shared/refusal';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import { suggest } from '@mergerace/shared/resolver/suggest';
import type { ConflictedFile, Suggestion } from '@mergerace/shared/resolver/suggestion';
import { parserFor } from '@mergerace/syntax/parser';
import type { Logger } from 'pino';

import { type Limiter, limiter } from '../cluster/limiter.ts';
import type { Cluster } from '../cluster/redis.ts';
import { hashOf } from '../secrets.ts';

const MAX_CACHED = 5000;

/** An AI outside the game, which suggests a resolution for each chunk of a file. */
export interface Agent {
  ask(
    question: ConflictedFile & { messages: Record<Side, string> },
    signal: AbortSignal,
  ): Promise<Suggestion[]>;
}

export interface AdvisorOptions {
  threshold: number;
  agent?: Agent;
  callsPerHour: number;
  /** How long a player waits for the agent. A later reply is kept for whoever asks next. */
  patienceMs: number;
}

export const NO_AGENT: AdvisorOptions = { threshold: DEFAULT_THRESHOLD, callsPerHour: 0, patienceMs: 0 };

/** The resolver as the game asks it: built-in strategies first, and under the threshold the agent. */
export class Advisor {
  readonly levels: readonly Level[];
  readonly #options: AdvisorOptions;
  readonly #log: Logger;
  readonly #calls: Limiter;
  /** One reply covers every chunk of its file. */
  readonly #replies = new Map<string, Promise<Suggestion[] | undefined>>();
  readonly #closing = new AbortController();

  constructor(options: AdvisorOptions, log: Logger, cluster?: Cluster) {
    this.#options = options;
    this.#log = log;
    this.#calls = limiter('agent', { points: options.callsPerHour, duration: 3600 }, cluster);
    this.levels = options.agent ? ALL_LEVELS : LEVELS;
  }

  /** Takes the puzzle as a player sees it, and nothing that a player wrote. It never fails, and never waits long. */
  async advise(puzzle: PuzzleView, index: number, hurry: AbortSignal): Promise<Advice> {
    const { agent, threshold } = this.#options;
    let best = suggest({ ...puzzle, parse: await parserFor(puzzle.path) }, index);
    if (agent && best.confidence < threshold) {
      const reply = await this.#patiently(this.#reply(agent, puzzle, !hurry.aborted), hurry);
      best = reply?.[index] ?? { ...best, strategy: `${best.strategy}, standing in for the agent` };
    }
    const { lines, confidence, strategy, reason } = best;
    return { lines, confidence, strategy, reason, sure: confidence >= threshold };
  }

  requireLevels(wanted: readonly Level[]): void {
    if (wanted.some((level) => !this.levels.includes(level))) throw new Refusal('no-agent');
  }

  close(): void {
    this.#closing.abort();
  }

  async #reply(
    agent: Agent,
    { path, regions, local, remote }: PuzzleView,
    mayCall: boolean,
  ): Promise<Suggestion[] | undefined> {
    const question = { path, regions, messages: { local: local.message, remote: remote.message } };
    const key = hashOf(JSON.stringify(question));
    if (mayCall && !this.#replies.has(key)) {
      const reply = this.#calls
        .consume('all')
        .then(() => agent.ask(question, this.#closing.signal))
        .catch((error) => {
          this.#replies.delete(key);
          this.#log.warn(
            { cause: error instanceof Error ? error.message : 'the hourly cap' },
            'no answer from the agent',
          );
          return undefined;
        });
      this.#replies.set(key, reply);
      if (this.#replies.size > MAX_CACHED) this.#replies.delete(this.#replies.keys().next().value as string);
    }
    return this.#replies.get(key);
  }

  async #patiently<T>(reply: Promise<T>, hurry: AbortSignal): Promise<T | undefined> {
    const { promise: gaveUp, resolve: giveUp } = Promise.withResolvers<undefined>();
    const timer = setTimeout(giveUp, this.#options.patienceMs);
    // A reply that is already there still wins.
    const listener = addAbortListener(hurry, () => setImmediate(giveUp, undefined));
    return Promise.race([reply, gaveUp]).finally(() => {
      clearTimeout(timer);
      listener[Symbol.dispose]();
    });
  }
}
