import { addAbortListener } from 'node:events';
import { chunksOf } from '@mergerace/shared/merge/merge';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import pLimit from 'p-limit';
import { findFaults } from '../syntax/faults.ts';
import { runAgent } from './command.ts';
import { excerpt } from './excerpt.ts';
import { PRESETS, type Preset } from './presets.ts';
import { promptFor, type Question } from './prompt.ts';
import { readReply } from './reply.ts';
import { requireNoSecrets } from './secrets.ts';
import type { ConflictResolution } from './settings.ts';

export const MAX_CALLS_AT_ONCE = 4;

/** The user's own AI, behind any command that reads a prompt on standard input. */
export class Agent {
  readonly #settings: ConflictResolution;
  readonly #queue = pLimit(MAX_CALLS_AT_ONCE);

  constructor(settings: ConflictResolution) {
    this.#settings = settings;
  }

  /**
   * One suggestion for each chunk, or an error that names the cause. The timeout runs from the start
   * of the agent's process; `signal` also cancels a call that is still queued.
   */
  async ask(question: Question, signal?: AbortSignal): Promise<Suggestion[]> {
    const { path, regions } = question;
    if (!chunksOf(regions).length) return [];
    requireNoSecrets(path, this.#settings);
    const suggestions = readReply(await this.#call(question, signal), regions);
    // After a failure, the user's command decides what may be left out.
    const fault = (await findFaults(question, suggestions)).find(
      ({ kind }) => kind !== 'lost' || !question.failure,
    );
    if (fault) throw new Error(`The agent's answer is not used. ${excerpt(fault.reason)}`);
    return suggestions;
  }

  async #call(question: Question, signal?: AbortSignal): Promise<string> {
    const { enabled, agent, timeoutMs } = this.#settings;
    if (!enabled || !agent) throw new Error(agent ? 'The agent is turned off.' : 'No agent is set up.');
    const preset: Preset = agent.preset ? PRESETS[agent.preset] : { command: () => agent.command ?? [] };
    const prompt = promptFor(question, preset.capacity?.());

    const aborted = Promise.withResolvers<never>();
    const listener = signal && addAbortListener(signal, () => aborted.reject(signal.reason));
    const answered = this.#queue(() => {
      signal?.throwIfAborted();
      return runAgent({ preset, model: agent.model, prompt, timeoutMs, signal });
    });
    return Promise.race([answered, aborted.promise]).finally(() => listener?.[Symbol.dispose]());
  }
}
