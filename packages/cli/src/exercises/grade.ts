import { runCommand } from '@mergerace/git/exercise/run-command';
import { withRuntimes } from '@mergerace/server/grading/runtimes/runtimes';
import { InputError } from '@mergerace/shared/input-error';
import { toLines, toText } from '@mergerace/shared/merge/lines';
import { commandRun } from '@mergerace/shared/puzzle/command';
import { judgeFile } from '@mergerace/shared/puzzle/judge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { parserFor } from '@mergerace/syntax/parser';
import { exitOnSignals } from '../signals.ts';
import { agrees, canAsk, describeCommand } from './consent.ts';
import { printLines } from './terminal.ts';

/** The verdict on a learner's file. If the puzzle names a command and the learner agrees, that command gives it. */
export async function grade(puzzle: Puzzle, text: string, yes = false): Promise<Verdict> {
  const verdict = await withRuntimes((runChecks) => judgeFile(puzzle, text, runChecks, parserFor));
  const { command } = puzzle.key;
  if (!command || verdict.fault?.kind === 'markers') return verdict;

  printLines([
    'This puzzle has a command, which runs on a copy of your file, with your rights:',
    `  ${describeCommand(command)}`,
  ]);
  if (yes || (canAsk() && (await agrees('Run it?')))) {
    exitOnSignals();
    try {
      const ran = await runCommand(commandRun(puzzle, toText(toLines(text.replace(/^\uFEFF/, '')))));
      printLines(['The command was run.']);
      return ran;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printLines([error.message]);
    }
  }
  printLines([`It was not run${yes ? '' : ' (--yes runs it)'}, so the outcomes stored in the pack decide.`]);
  return verdict;
}
