import { chunksOf, type Region, type Side } from '@mergerace/shared/merge/merge';
import type { Texts } from '@mergerace/shared/resolver/layout';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import { parserFor } from '@mergerace/syntax/parser';
import type { Agent } from '../agent/agent.ts';
import type { Question } from '../agent/prompt.ts';
import { requireNoSecrets } from '../agent/secrets.ts';
import type { ConflictResolution } from '../agent/settings.ts';
import type { AddedLines } from '../repository/moved-code.ts';
import { type Begun, goOnFrom } from './begun.ts';
import { suggestWithMarkedBase } from './criss-cross.ts';
import { isEdited } from './markers.ts';
import { judge, type Outcome, toOutcome } from './outcome.ts';

export interface ConflictedFile extends Texts {
  path: string;
  /** The marked file, if it is no longer as git left it. */
  begun?: Begun;
  /** Called only if the agent is asked. */
  messages?(): Promise<Question['messages']>;
  /** Called only if a side has removed code that the other edited. */
  addedBy?(side: Side): Promise<AddedLines>;
}

export type Progress = { path: string; by: 'fast-path' | 'agent' } & (
  | { type: 'resolving' }
  | { type: 'resolved' | 'needs-choice' | 'answered'; outcome: Outcome }
  | { type: 'failed'; outcome: Outcome; cause: string }
);

interface Options {
  report?(event: Progress): void;
}

/** One run over any number of files: the built-in strategies first, then the agent where they are unsure. */
export class Pipeline {
  readonly #settings: ConflictResolution;
  readonly #report: (event: Progress) => void;
  #agent?: Promise<Agent>;
  readonly #sent = new Set<string>();
  /** Files take the fast paths in turn, so that `maxFiles` always goes to the first ones. */
  #fastPathQueue: Promise<unknown> = Promise.resolve();

  constructor(settings: ConflictResolution, { report = () => {} }: Options = {}) {
    this.#settings = settings;
    this.#report = report;
  }

  /** May be called for many files at once. An agent's failure is part of the outcome. */
  async resolve(file: ConflictedFile): Promise<Outcome> {
    const fast = this.#fastPathQueue.then(() => this.#takeFastPaths(file));
    this.#fastPathQueue = fast.catch(() => {});
    let outcome = await fast;
    let by: Progress['by'] = 'fast-path';

    const { path } = file;
    if (openChunks(outcome).size && this.hasAgent) {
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

  /** The agent's answer for every chunk, once the user's command has failed. Its own failure is only reported. */
  async reconsider(
    file: ConflictedFile,
    outcome: Outcome,
    failure: Question['failure'],
  ): Promise<Suggestion[] | undefined> {
    if (!this.hasAgent || !outcome.suggestions.length) return undefined;
    const event = { path: file.path, by: 'agent', outcome } as const;
    try {
      const suggestions = await this.#ask(file, outcome.regions, failure);
      this.#report({ ...event, type: 'answered' });
      return suggestions;
    } catch (error) {
      this.#report({ ...event, type: 'failed', cause: (error as Error).message });
      return undefined;
    }
  }

  get hasAgent(): boolean {
    return this.#settings.enabled && this.#settings.agent !== undefined;
  }

  async #takeFastPaths({ path, base, local, remote, begun, addedBy }: ConflictedFile): Promise<Outcome> {
    this.#report({ type: 'resolving', path, by: 'fast-path' });
    const parse = await parserFor(path);
    const whole = suggestWithMarkedBase({ path, parse, base, local, remote });
    const draft = begun ? goOnFrom(begun, whole) : whole;
    const outcome = await judge(path, draft, this.#settings.confidenceThreshold);
    if (outcome.resolved || !addedBy) return outcome;
    const moves = await (await import('./moves.ts')).findMovedCode(path, outcome, addedBy);
    return { ...outcome, faults: [...outcome.faults, ...moves] };
  }

  async #askAgent(file: ConflictedFile, draft: Outcome): Promise<Outcome> {
    // The agent sees the other chunks as context, so that its answers fit them.
    const open = openChunks(draft);
    let index = -1;
    const regions = draft.regions.map((region): Region => {
      if (region.kind === 'context' || open.has(++index)) return region;
      return { ...region, kind: 'context', merged: draft.suggestions[index]?.lines ?? [] };
    });
    const answers = await this.#ask(file, regions);
    const suggestions = draft.suggestions.map((own, at) => (open.has(at) && answers.shift()) || own);
    const outcome = await judge(file.path, { ...draft, suggestions }, this.#settings.confidenceThreshold);
    const moves = draft.faults.filter(({ kind }) => kind === 'moved');
    const unsure = new Set([...outcome.unsure, ...moves.flatMap(({ chunk }) => chunk ?? [])]);
    return toOutcome(outcome, unsure, [...outcome.faults, ...moves]);
  }

  async #ask({ path, messages }: ConflictedFile, regions: Region[], failure?: Question['failure']) {
    requireNoSecrets(path, this.#settings);
    const { maxFiles } = this.#settings;
    if (!this.#sent.has(path) && this.#sent.size >= maxFiles)
      throw new Error(`It was not asked, since maxFiles is ${maxFiles}.`);
    this.#sent.add(path);
    this.#report({ type: 'resolving', path, by: 'agent' });
    this.#agent ??= import('../agent/agent.ts').then(({ Agent }) => new Agent(this.#settings));
    return (await this.#agent).ask({ path, regions, failure, messages: await messages?.() });
  }
}

/** The unsure chunks that an agent can settle. It cannot finish the user's edit, or change another file. */
function openChunks({ regions, unsure, faults }: Outcome): Set<number> {
  const isMoved = (index: number) => faults.some(({ kind, chunk }) => kind === 'moved' && chunk === index);
  return new Set(
    chunksOf(regions).flatMap((chunk, index) =>
      unsure.has(index) && !isEdited(chunk) && !isMoved(index) ? [index] : [],
    ),
  );
}
