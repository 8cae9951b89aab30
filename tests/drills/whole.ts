// node tests/drills/whole.ts [ID…]   Holds built-in whole merges against their checks and real git. With no id, all of them.
import { findPuzzle } from '@mergerace/cli/exercises/find-puzzle';
import { withRuntimes } from '@mergerace/server/grading/runtimes/runtimes';
import { readPack } from '@mergerace/server/packs/pack';
import { proveWhole } from '@mergerace/server/packs/prove-whole';
import { PATHS } from '@mergerace/server/paths';
import { isWhole } from '@mergerace/shared/puzzle/puzzle';
import { againstGit } from '../support/whole-git.ts';

export async function proveWholeMerges(ids = []) {
  const puzzles = ids.length
    ? ids.map((id) => findPuzzle(id))
    : readPack(PATHS.puzzles)
        .entries.map(({ puzzle }) => puzzle)
        .filter(isWhole);
  let [sound, walked] = [0, 0];
  await withRuntimes(async (runChecks) => {
    for (const puzzle of puzzles) {
      const { ways, problems } = await againstGit(puzzle, runChecks).catch(({ message }) => ({
        ways: 0,
        problems: [message],
      }));
      problems.push(...(await proveWhole(puzzle, runChecks)).map(({ message }) => message));
      walked += ways;
      if (problems.length) console.log(`${puzzle.id}: ${problems.join('\n  ')}`);
      else sound++;
    }
  });
  if (sound < puzzles.length) process.exitCode = 1;
  console.log(`whole merges ${sound}/${puzzles.length}, equal to git along ${walked} right ways`);
}

if (import.meta.main) await proveWholeMerges(process.argv.slice(2));
