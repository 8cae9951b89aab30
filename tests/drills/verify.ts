// `resolve` on the export of each curated one-file puzzle, and the search of `--verify` if picks can solve it. In place of a
// command it grades as `mergerace check` does, in this process. A puzzle with a command of its own is graded by its proof.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULTS, VERIFY_DEFAULTS } from '@mergerace/git/agent/defaults';
import { exportPuzzle } from '@mergerace/git/exercise/export';
import { progressIn } from '@mergerace/git/exercise/progress';
import { inScratchFolder } from '@mergerace/git/repository/folders';
import { Pipeline } from '@mergerace/git/resolve/pipeline';
import { Repository } from '@mergerace/git/resolve/repository';
import { Search } from '@mergerace/git/resolve/search';
import { withRuntimes } from '@mergerace/server/grading/runtimes/runtimes';
import { builtInPack } from '@mergerace/server/packs/library';
import { judgeFile, type RunChecks } from '@mergerace/shared/puzzle/judge';
import { isWhole, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { parserFor } from '@mergerace/syntax/parser';

const TARGET = 0.9;
const MOST_WRONG_UNVERIFIED = 0.02;

/** How the checks went on what is resolved without `--verify`. */
const unverified: string[] = [];
const trials: { resolved: boolean; isWrong: boolean; runs: number }[] = [];

async function tryPuzzle(puzzle: Puzzle, folder: string, runChecks: RunChecks) {
  const exercise = await exportPuzzle(puzzle, folder);
  const repository = await Repository.open(folder);
  const drafts = [];
  for (const entry of repository.unmerged)
    drafts.push({
      path: entry.path,
      outcome: await new Pipeline(DEFAULTS).resolve(await repository.read(entry)),
    });
  const paths = drafts.map(({ path }) => join(folder, path));
  const run = async (contents: string[]) => {
    for (const [index, path] of paths.entries()) writeFileSync(path, contents[index] ?? '');
    const { report } = await progressIn(exercise, (text) => judgeFile(puzzle, text, runChecks, parserFor));
    return { result: report?.passed ? 'passed' : 'failed', output: '' } as const;
  };

  if (drafts.every(({ outcome }) => outcome.resolved))
    unverified.push((await run(drafts.map(({ outcome }) => outcome.content))).result);
  if (!puzzle.key.answers.every(({ accepted }) => accepted.length)) return;

  const { runs: maxRuns, timeoutMs } = VERIFY_DEFAULTS;
  const found = await new Search(drafts, { maxRuns, timeoutMs, run }).find();
  const outcomes = found.passed ? found.outcomes : [];
  const resolved = found.passed && outcomes.every((outcome) => outcome.resolved);
  const isWrong = resolved && (await run(outcomes.map(({ content }) => content))).result !== 'passed';
  const why = found.passed ? outcomes.map(({ reasoning }) => reasoning).join(' ') : found.cause;
  console.log(
    `${puzzle.id}: ${isWrong ? 'wrong' : resolved ? `resolved in ${found.runs} runs` : `left. ${why}`}`,
  );
  trials.push({ resolved, isWrong, runs: found.runs });
}

const puzzles = builtInPack().curated.filter(
  (puzzle) => !isWhole(puzzle) && puzzleView(puzzle).kind === 'conflict',
);
await withRuntimes(async (runChecks) => {
  for (const puzzle of puzzles) await inScratchFolder((folder) => tryPuzzle(puzzle, folder, runChecks));
});

const resolved = trials.filter((trial) => trial.resolved).length;
const wrong = trials.filter(({ isWrong }) => isWrong).length;
const runs = trials.map((trial) => trial.runs).sort((a, b) => a - b);
const failed = unverified.filter((result) => result !== 'passed').length;
console.log(
  `Without --verify, resolved ${unverified.length} of ${puzzles.length}, of which ${failed} fail a check.`,
);
console.log(`With it, resolved ${resolved} of ${trials.length}, of which ${wrong} fail a check.`);
console.log(`Runs: median ${runs[runs.length >> 1]}, at most ${runs.at(-1)}.`);
process.exitCode = Number(
  wrong > 0 || resolved < TARGET * trials.length || failed > MOST_WRONG_UNVERIFIED * unverified.length,
);
