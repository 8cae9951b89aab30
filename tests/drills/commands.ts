import { isDeepStrictEqual } from 'node:util';
import { runCommand } from '@mergerace/git/exercise/run-command';
import { trialsOf } from '@mergerace/server/packs/trials';
import { toText } from '@mergerace/shared/merge/lines';
import { versionOf } from '@mergerace/shared/merge/merge';
import { commandRun } from '@mergerace/shared/puzzle/command';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';

/** Each version of a compiler words its errors in its own way. */
const essenceOf = ({ passed, checks, fault }) => [passed, checks, fault?.kind];

/** Runs the puzzles' commands with this machine's JDK, and holds each outcome against the stored one. */
export async function rerunProofs(puzzles) {
  let [agreed, compared] = [0, 0];
  for (const puzzle of puzzles.filter(({ key }) => key.command)) {
    const complain = (problem) => {
      console.log(`${puzzle.id}: ${problem}`);
      process.exitCode = 1;
    };
    for (const [index, { name, run }] of trialsOf(puzzle).entries()) {
      const verdict = await runCommand(run);
      compared++;
      if (isDeepStrictEqual(essenceOf(verdict), essenceOf(puzzle.key.proof[index].verdict))) agreed++;
      else complain(`${name} now gives ${JSON.stringify(verdict)}`);
    }
    const base = toText(versionOf(firstFile(puzzle).regions, 'base'));
    if ((await runCommand(commandRun(puzzle, base))).passed) complain('its base passes every check');
  }
  console.log(`The JDK agrees with ${agreed} of ${compared} stored outcomes`);
}
