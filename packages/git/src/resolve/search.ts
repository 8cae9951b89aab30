// Looks for resolutions of all files at once on which the user's command passes.
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf, otherSide, SIDES, type Side } from '@mergerace/shared/merge/merge';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';
import { findLosses } from '@mergerace/shared/resolver/verify/lost';
import { toMerged } from '@mergerace/shared/resolver/verify/merged';
import { findFaults } from '../syntax/faults.ts';
import { cheapestFirst, optionsFor } from './candidates.ts';
import { type Outcome, toOutcome } from './outcome.ts';
import type { Run } from './user-command.ts';

/** How often the agent is shown a failure. */
const AGENT_ROUNDS = 2;

export interface Draft {
  path: string;
  outcome: Outcome;
  /** The agent's next answer, if it has one, to suggestions on which the command failed. */
  reconsider?(tried: Suggestion[], output: string): Promise<Suggestion[] | undefined>;
}

export interface Tester {
  maxRuns: number;
  timeoutMs: number;
  /** Runs the command with one text for each draft. */
  run(contents: string[], timeoutMs: number): Promise<Run>;
}

export type Finding = { runs: number } & (
  | { passed: true; outcomes: Outcome[] }
  | { passed: false; cause: string; output: string }
);

/** A suggestion for each chunk of each file. */
type Candidate = Suggestion[][];

export class Search {
  readonly #drafts: readonly Draft[];
  readonly #tester: Tester;
  readonly #deadline: number;
  readonly #runs = new Map<string, Run>();
  readonly #sound = new Map<string, boolean>();

  constructor(drafts: readonly Draft[], tester: Tester) {
    this.#drafts = drafts;
    this.#tester = tester;
    this.#deadline = performance.now() + tester.timeoutMs;
  }

  async find(): Promise<Finding> {
    const options = this.#drafts.flatMap(({ outcome: { regions, suggestions } }) =>
      chunksOf(regions).map((chunk, index) => optionsFor(chunk, suggestions[index] as Suggestion)),
    );
    let rounds = AGENT_ROUNDS;
    for (const choice of cheapestFirst(options)) {
      let candidate: Candidate = this.#drafts.map(({ outcome }) =>
        choice.splice(0, outcome.suggestions.length),
      );
      let run = await this.#test(candidate);
      for (; rounds && typeof run === 'object' && run.result === 'failed' && !this.#limit(); rounds--) {
        candidate = await this.#reconsider(candidate, run.output);
        run = await this.#test(candidate);
      }
      if (typeof run === 'object' && run.result === 'passed') {
        const outcomes = await this.#confirm(candidate);
        return { passed: true, runs: this.#runs.size, outcomes };
      }
      if (this.#limit()) break;
    }
    const cause = this.#limit() ?? 'No candidate is left to try.';
    const [first] = this.#runs.values();
    return { passed: false, runs: this.#runs.size, cause, output: first?.output ?? '' };
  }

  #limit(): string | undefined {
    const { maxRuns, timeoutMs } = this.#tester;
    const isLate =
      performance.now() >= this.#deadline || [...this.#runs.values()].at(-1)?.result === 'timed-out';
    if (isLate) return `The limit of ${timeoutMs} ms is reached.`;
    return this.#runs.size >= maxRuns ? `The limit of ${maxRuns} runs is reached.` : undefined;
  }

  /** A candidate that fails the check of a result is not run. What it loses is judged once it has passed. */
  async #test(candidate: Candidate): Promise<Run | 'unsound' | 'over-limit'> {
    const contents: string[] = [];
    for (const [index, { path, outcome }] of this.#drafts.entries()) {
      const suggestions = candidate[index] ?? [];
      const { content } = toOutcome({ ...outcome, suggestions }, new Set());
      const key = `${path}\0${content}`;
      if (!this.#sound.has(key)) {
        const faults = await findFaults({ path, regions: outcome.regions }, suggestions);
        this.#sound.set(
          key,
          faults.every(({ kind }) => kind === 'lost'),
        );
      }
      if (!this.#sound.get(key)) return 'unsound';
      contents.push(content);
    }
    const key = contents.join('\0');
    if (!this.#runs.has(key) && !this.#limit())
      this.#runs.set(key, await this.#tester.run(contents, this.#deadline - performance.now()));
    return this.#runs.get(key) ?? 'over-limit';
  }

  #reconsider(candidate: Candidate, output: string): Promise<Candidate> {
    return Promise.all(
      candidate.map(
        async (tried, index) => (await this.#drafts[index]?.reconsider?.(tried, output)) ?? tried,
      ),
    );
  }

  /**
   * Tests that never reach a chunk are no reason to drop a side there. So the command must fail with the dropped
   * side, or else with the base, which shows that both sides did what it asks for.
   */
  async #confirm(candidate: Candidate): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const [file, draft] of this.#drafts.entries()) {
      const tried = candidate[file] ?? [];
      const suggestions = [...tried];
      const unsure = new Set<number>();
      for (const { index, chunk, side } of droppedSides(draft, tried)) {
        const suggestion = suggestions[index] as Suggestion;
        const resultWith = async (lines: Lines) => {
          const run = await this.#test(candidate.with(file, tried.with(index, { ...suggestion, lines })));
          return typeof run === 'object' ? run.result : run;
        };
        let result: keyof typeof CONTROL_NEWS = await resultWith(chunk[side]);
        if (result === 'passed' && (await resultWith(chunk.base)) === 'failed') result = 'equivalent';
        if (!['failed', 'unsound', 'equivalent'].includes(result)) unsure.add(index);
        suggestions[index] = { ...suggestion, reason: `${suggestion.reason} ${CONTROL_NEWS[result](side)}` };
      }
      const faults = draft.outcome.faults.filter(
        ({ kind, chunk = -1 }) => kind === 'moved' && unsure.has(chunk),
      );
      outcomes.push(toOutcome({ ...draft.outcome, suggestions }, unsure, faults));
    }
    return outcomes;
  }
}

const untried = (side: Side) => `The limit was reached before ${side} could be ruled out.`;
const CONTROL_NEWS = {
  failed: (side: Side) => `The change of ${side} is left out, since your command fails with it.`,
  unsound: (side: Side) => `The change of ${side} is left out, since it does not fit the rest of the file.`,
  equivalent: (side: Side) =>
    `The change of ${side} is left out: your command needs one side's, and takes either.`,
  passed: (side: Side) => `But your command passes with ${side} too, so it cannot decide.`,
  'timed-out': untried,
  'over-limit': untried,
};

function droppedSides(
  { path, outcome }: Draft,
  tried: Suggestion[],
): { index: number; chunk: Chunk; side: Side }[] {
  const { regions, suggestions, unsure } = outcome;
  const losses = findLosses(toMerged({ path, regions }, tried));
  return chunksOf(regions).flatMap((chunk, index) => {
    const lines = tried[index]?.lines ?? [];
    const isSuggested = sameLines(lines, suggestions[index]?.lines ?? []);
    if (isSuggested && !unsure.has(index)) return [];
    const isDropped = (side: Side) =>
      losses.some((loss) => loss.chunk === index && loss.side === side) ||
      (!isSuggested && sameLines(lines, chunk[otherSide(side)]));
    return SIDES.filter(isDropped).map((side) => ({ index, chunk, side }));
  });
}
