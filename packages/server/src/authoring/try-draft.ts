import { type Draft, type Findings, type Problem, regionsOf } from '@mergerace/shared/authoring/draft';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { PICKS, type Pick } from '@mergerace/shared/merge/resolution';
import { judgeFile, type RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import { MAX_CHUNKS, tierFor } from '@mergerace/shared/puzzle/tiers';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { readPuzzle } from '../packs/pack.ts';
import { findWeakChecks, tryPicks } from '../packs/prove.ts';
import { FileError } from '../packs/yaml-file.ts';
import { requireWithinLimits } from './add-files.ts';
import { toYaml } from './draft-file.ts';
import { fillGaps } from './fill-gaps.ts';
import { problemsOfProof, toProblem } from './problems.ts';
import { folderOf } from './read-files.ts';

const NAME = 'draft.yaml';

/** A draft with no problems also has the text of its file. */
export interface Tried extends Findings {
  text?: string;
}

/** Runs as much of a draft as it has. The picks that pass become its answers, and the pack's proof has the last word. */
export async function tryDraft(typed: Draft, runChecks: RunChecks): Promise<Tried> {
  const chunks = chunksOf(regionsOf(typed)).length;
  const { draft, gaps } = fillGaps(typed, chunks);
  const found: Findings = { problems: gaps, warnings: [] };
  const stop = (...problems: Problem[]): Tried => ({ ...found, problems: [...gaps, ...problems] });
  const obstacle = obstacleTo(draft, chunks);
  if (obstacle) return stop(obstacle);

  try {
    // A chunk that is declared to need typing has its first solution tried beside the picks.
    const probe = read(
      draft,
      draft.answers.map(({ solutions }) => (solutions.length ? [] : PICKS)),
    ).puzzle;
    found.versions = {
      base: await judgeFile(probe, draft.base, runChecks),
      local: await judgeFile(probe, draft.local.text, runChecks),
      remote: await judgeFile(probe, draft.remote.text, runChecks),
    };
    // A check with no code or no value fails every pick, which would only mislead.
    if (gaps.some(({ at }) => at[0] === 'checks' && at[2] !== 'name')) return found;

    // A clean merge has no picks.
    found.picks = chunks ? await bestVerdicts(probe, runChecks) : [];
    const accepted = draft.answers.map((_, index) =>
      PICKS.filter((pick) => found.picks?.[index]?.[pick].passed),
    );
    if (draft.answers.some(({ solutions }, index) => !solutions.length && !accepted[index]?.length)) {
      const sides = (await problemsOfProof(probe, runChecks)).filter(({ code }) => code === 'side-fails');
      return sides.length ? stop(...sides) : stop({ at: ['answers'], code: 'nothing-passes' });
    }

    const { puzzle, text } = read(draft, accepted);
    const problems = await problemsOfProof(puzzle, runChecks);
    if (problems.length) return stop(...problems);
    const warnings = (await findWeakChecks(puzzle, runChecks)).map((error) =>
      toProblem(error, 'weak-checks'),
    );
    return { ...found, warnings, tier: puzzle.tier, text: gaps.length ? undefined : text };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return stop(...error.faults.map((fault) => toProblem(fault)));
  }
}

/** What keeps any check from being run. */
function obstacleTo({ answers: [first], checks }: Draft, count: number): Problem | undefined {
  if (count > MAX_CHUNKS)
    return { at: ['conflict'], code: 'too-many-chunks', values: { count, most: MAX_CHUNKS } };
  if (!count && !first?.replaces) return { at: ['conflict'], code: 'no-conflict' };
  if (!count && !first?.solutions.length) return { at: ['answers', 0], code: 'no-solution' };
  return checks.length ? undefined : { at: ['checks'], code: 'no-checks' };
}

/** Goes by way of the file's text, so that what is tried is what is saved. */
function read(draft: Draft, accepted: readonly (readonly Pick[])[]): { puzzle: Puzzle; text: string } {
  const lowest = tierFor(
    accepted.map((picks) => ({ accepted: [...picks], solutions: [], mistakes: [], why: '' })),
  );
  // An author may have set a puzzle of tier 1 in tier 2.
  const text = toYaml(draft, accepted, lowest === 1 && draft.kept.tier === 2 ? 2 : lowest);
  requireWithinLimits({ [NAME]: text });
  return { puzzle: readPuzzle(folderOf({ [NAME]: text }), NAME, PACK_FORMAT).puzzle, text };
}

/** For each chunk and pick, the verdict of the combination with it that got furthest through the checks. */
async function bestVerdicts(puzzle: Puzzle, runChecks: RunChecks): Promise<Record<Pick, Verdict>[]> {
  const reach = (verdict?: Verdict): number =>
    verdict ? verdict.checks.length + Number(verdict.passed) : -1;
  const best = puzzle.key.answers.map((): Partial<Record<Pick, Verdict>> => ({}));
  for await (const [combination, verdict] of tryPicks(puzzle, runChecks))
    for (const [index, verdicts] of best.entries()) {
      const pick = PICKS.find((name) => name === combination[index]?.name);
      if (pick && reach(verdict) > reach(verdicts[pick])) verdicts[pick] = verdict;
    }
  return best as Record<Pick, Verdict>[];
}
