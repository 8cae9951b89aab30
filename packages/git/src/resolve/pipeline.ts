import type { Lines } from '@mergerace/shared/merge/lines';
import { assemble, type Region } from '@mergerace/shared/merge/merge';
import { type FileSuggestion, fileConfidence } from '@mergerace/shared/resolver/file';
import type { Texts } from '@mergerace/shared/resolver/layout';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import { parserFor } from '@mergerace/syntax/parser';
import type { Agent } from '../agent/agent.ts';
import type { Question } from '../agent/prompt.ts';
import { requireNoSecrets } from '../agent/secrets.ts';
import type { ConflictResolution } from '../agent/settings.ts';
import { newSyntaxError } from '../syntax/syntax.ts';
import { suggestWithMarkedBase } from './criss-cross.ts';

export interface ConflictedFile extends Texts {
  path: string;
  /** Called only if the agent is asked. */
  messages?(): Promise<Question['messages']>;
}

export interface Outcome extends FileSuggestion {
  /** The best guess, free of markers. */
  content: string;
  confidence: number;
  strategy: string;
  reasoning: string;
  resolved: boolean;
  /** The chunks under the threshold, by index. */
  unsure: ReadonlySet<number>;
  /** Why the agent gave no answer, so that the built-in one stands. */
  agentFailure?: string;
}

export type Progress = { path: string; by: 'fast-path' | 'agent' } & (
  | { type: 'resolving' }
  | { type: 'resolved' | 'needs-choice'; outcome: Outcome }
  | { type: 'failed'; outcome: Outcome; cause: string }
);

interface Options {
  report?(event: Progress): void;
  /** Check the syntax of what the fast paths are sure of, too. Loading a parser slows a short run. */
  parseFastPaths?: boolean;
}

/** One run over any number of files: the built-in strategies first, then the agent where they are unsure. */
export class Pipeline {
  readonly #settings: ConflictResolution;
  readonly #report: (event: Progress) => void;
  readonly #parseFastPaths: boolean;
  #agent?: Promise<Agent>;
  #filesSent = 0;
  /** Files take the fast paths in turn, so that `maxFiles` always goes to the first ones. */
  #fastPathQueue: Promise<unknown> = Promise.resolve();

  constructor(settings: ConflictResolution, { report = () => {}, parseFastPaths = false }: Options = {}) {
    this.#settings = settings;
    this.#report = report;
    this.#parseFastPaths = parseFastPaths;
  }

  /** May be called for many files at once. An agent's failure is part of the outcome. */
  async resolve(file: ConflictedFile): Promise<Outcome> {
    const fast = this.#fastPathQueue.then(() => this.#takeFastPaths(file));
    this.#fastPathQueue = fast.catch(() => {});
    let outcome = await fast;
    let by: Progress['by'] = 'fast-path';

    const { path } = file;
    if (!outcome.resolved && this.#settings.enabled && this.#settings.agent) {
      try {
        outcome = await this.#askAgent(file, outcome);
        by = 'agent';
      } catch (error) {
        const cause = (error as Error).message;
        outcome = { ...outcome, agentFailure: cause };
        this.#report({ type: 'failed', path, by: 'agent', outcome, cause });
      }
    }
    this.#report({ type: outcome.resolved ? 'resolved' : 'needs-choice', path, by, outcome });
    return outcome;
  }

  async #takeFastPaths({ path, base, local, remote }: ConflictedFile): Promise<Outcome> {
    this.#report({ type: 'resolving', path, by: 'fast-path' });
    const parse = await parserFor(path);
    const outcome = this.#toOutcome(suggestWithMarkedBase({ path, parse, base, local, remote }));
    const { regions, suggestions, resolved } = outcome;
    if (!this.#parseFastPaths || !resolved || !suggestions.length) return outcome;
    const error = await newSyntaxError(path, regions, linesOf(outcome));
    if (!error) return outcome;
    const doubted = suggestions.map((suggestion) => ({
      ...suggestion,
      confidence: 0,
      reason: `${suggestion.reason} But the file then no longer parses: ${error}`,
    }));
    return this.#toOutcome({ ...outcome, suggestions: doubted });
  }

  async #askAgent({ path, messages }: ConflictedFile, draft: Outcome): Promise<Outcome> {
    requireNoSecrets(path, this.#settings);
    const { maxFiles } = this.#settings;
    if (this.#filesSent++ >= maxFiles) throw new Error(`It was not asked, since maxFiles is ${maxFiles}.`);
    this.#report({ type: 'resolving', path, by: 'agent' });
    this.#agent ??= import('../agent/agent.ts').then(({ Agent }) => new Agent(this.#settings));

    // The agent sees the chunks that are already resolved as context, so that its answers fit them.
    let index = -1;
    const regions = draft.regions.map((region): Region => {
      if (region.kind === 'context' || draft.unsure.has(++index)) return region;
      return { ...region, kind: 'context', merged: draft.suggestions[index]?.lines ?? [] };
    });
    const answers = await (await this.#agent).ask({ path, regions, messages: await messages?.() });
    const suggestions = draft.suggestions.map((own, at) => (draft.unsure.has(at) && answers.shift()) || own);
    return this.#toOutcome({ ...draft, suggestions });
  }

  #toOutcome({ regions, suggestions, write }: FileSuggestion): Outcome {
    const threshold = this.#settings.confidenceThreshold;
    const unsure = new Set(
      suggestions.flatMap(({ confidence }, index) => (confidence < threshold ? [index] : [])),
    );
    const distinct = (read: (suggestion: Suggestion) => string) => [...new Set(suggestions.map(read))];
    return {
      regions,
      suggestions,
      write,
      unsure,
      resolved: !unsure.size,
      content: write(linesOf({ regions, suggestions })),
      confidence: fileConfidence(suggestions),
      strategy: distinct(({ strategy }) => strategy).join('+') || 'clean',
      reasoning: distinct(({ reason }) => reason).join(' ') || 'The sides changed different lines.',
    };
  }
}

function linesOf({ regions, suggestions }: Pick<FileSuggestion, 'regions' | 'suggestions'>): Lines {
  return assemble(regions, (chunk, index) => suggestions[index]?.lines ?? chunk.local);
}
