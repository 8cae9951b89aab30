import { type Draft, type Findings, type Problem, regionsOf } from '@mergerace/shared/authoring/draft';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { PICKS, type Pick } from '@mergerace/shared/merge/resolution';
import { judgeFile, type RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { type ContentError, PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import { MAX_CHUNKS, type Tier, tierFor } from '@mergerace/shared/puzzle/tiers';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { readPuzzle } from '../packs/pack.ts';
import { findWeakChecks, prove, tryPicks } from '../packs/prove.ts';
import { FileError } from '../packs/yaml-file.ts';
import { requireWithinLimits } from './add-files.ts';
import { toYaml } from './draft-file.ts';
import { fillGaps } from './fill-gaps.ts';
import { folderOf } from './read-files.ts';

const NAME = 'draft.yaml';

/** A draft with no problems also has the text of its file. */
export interface Tried extends Findings {
  text?: string;
}

/** Runs as much of a draft as it has. The picks that pass become its answers, and the pack's proof has the last word. */
export async function tryDraft(typed: Draft, runChecks: RunChecks): Promise<Tried> {
  const count = chunksOf(regionsOf(typed)).length;
  const { draft, gaps } = fillGaps(typed, count);
  const found: Tried = { problems: gaps, warnings: [] };
  const stop = (...problems: Problem[]): Tried => ({ ...found, problems: [...found.problems, ...problems] });
  if (count > MAX_CHUNKS)
    return stop({ at: ['conflict'], code: 'too-many-chunks', values: { count, most: MAX_CHUNKS } });
  if (!count && !draft.answers[0]?.replaces) return stop({ at: ['conflict'], code: 'no-conflict' });
  if (!draft.checks.length) return stop({ at: ['checks'], code: 'no-checks' });

  try {
    // A chunk that is declared to need typing has its first solution tried beside the picks.
    const probe = read(
      draft,
      draft.answers.map(({ solutions }) => (solutions.length || !count ? [] : PICKS)),
    ).puzzle;
    found.versions = {
      base: await judgeFile(probe, draft.base, runChecks),
      local: await judgeFile(probe, draft.local.text, runChecks),
      remote: await judgeFile(probe, draft.remote.text, runChecks),
    };
    // A check with no value fails every pick, which would only mislead.
    if (gaps.some(({ at }) => at[0] === 'checks' && at[2] !== 'name')) return found;

    const picks = await bestVerdicts(probe, runChecks);
    if (count) found.picks = picks;
    const accepted = picks.map((verdicts) => PICKS.filter((pick) => verdicts[pick].passed));
    const isUnsolved = accepted.map(
      (right, index) => !right.length && !draft.answers[index]?.solutions.length,
    );
    if (isUnsolved.includes(true)) {
      const sides = (await prove(probe, runChecks)).filter(({ at }) => at[0] !== 'answers');
      return stop(...sides.map(fromProof), { at: ['answers'], code: 'nothing-passes' });
    }

    const { puzzle, text } = read(draft, accepted);
    const contradictions = (await prove(puzzle, runChecks)).map(fromProof);
    // A wrong solution makes every combination fail, which says nothing more.
    const isExplained = contradictions.some(({ code }) => code === 'wrong-solution');
    const problems = contradictions
      .filter(({ code }) => !isExplained || code !== 'chunks-depend')
      .filter(isFirstAtItsPlace);
    if (problems.length) return stop(...problems);
    const warnings = (await findWeakChecks(puzzle, runChecks)).map((error) => ({
      ...fromReader(error),
      code: 'weak-checks' as const,
    }));
    return { ...found, warnings, tier: puzzle.tier, text: gaps.length ? undefined : text };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return stop(...error.faults.map(fromReader));
  }
}

/** Goes by way of the file's text, so that what is tried is what is saved. */
function read(draft: Draft, accepted: readonly (readonly Pick[])[]): { puzzle: Puzzle; text: string } {
  const lowest = tierFor(
    accepted.map((picks) => ({ accepted: [...picks], solutions: [], mistakes: [], why: '' })),
  );
  // An author may have set a puzzle of tier 1 in tier 2.
  const tier: Tier = lowest === 1 && draft.kept.tier === 2 ? 2 : lowest;
  const text = toYaml(draft, accepted, tier);
  requireWithinLimits({ [NAME]: text });
  return { puzzle: readPuzzle(folderOf({ [NAME]: text }), NAME, PACK_FORMAT).puzzle, text };
}

/** For each chunk and pick, the verdict of the combination with it that got furthest through the checks. */
async function bestVerdicts(puzzle: Puzzle, runChecks: RunChecks): Promise<Record<Pick, Verdict>[]> {
  const reach = (verdict?: Verdict): number =>
    verdict ? verdict.checks.length + Number(verdict.passed) : -1;
  const best = puzzle.key.answers.map((): Record<string, Verdict> => ({}));
  for await (const [combination, verdict] of tryPicks(puzzle, runChecks))
    for (const [index, verdicts] of best.entries()) {
      const name = combination[index]?.name ?? '';
      if (PICKS.includes(name as Pick) && reach(verdict) > reach(verdicts[name])) verdicts[name] = verdict;
    }
  return best as Record<Pick, Verdict>[];
}

function isFirstAtItsPlace({ at }: Problem, index: number, all: Problem[]): boolean {
  return all.findIndex((other) => String(other.at) === String(at)) === index;
}

function fromReader({ at, message }: ContentError): Problem {
  const place = at.map((key) =>
    typeof key === 'number' ? key : /^(expect|throws)$/.test(String(key)) ? 'value' : String(key),
  );
  return { at: place, code: 'other', values: { message } };
}

/** The proof speaks of answers that an author has declared. Here the place of each complaint says what it is about. */
function fromProof(error: ContentError): Problem {
  const problem = fromReader(error);
  const [first, , field] = problem.at;
  if (first !== 'answers') return { ...problem, code: 'side-fails' };
  if (problem.at.length === 1 || field === 'accepted')
    return { ...problem, at: ['answers'], code: 'chunks-depend' };
  return field === 'solutions' ? { ...problem, code: 'wrong-solution' } : problem;
}
