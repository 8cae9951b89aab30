import { type Command, InvalidArgumentError } from 'commander';
import { repeated, wholeNumber } from '../arguments.ts';

export function addExerciseCommands(program: Command): void {
  program
    .command('import <repo>')
    .description("write a pack from a repository's past merges")
    .requiredOption('--out <dir>', 'a new folder for the pack')
    .option('--count <number>', 'stop at this many puzzles, newest first', wholeNumber(1, 1_000_000))
    .option('--since <date>', 'only merges from this day on, as YYYY-MM-DD', day)
    .option('--until <date>', 'only merges up to this day', day)
    .option('--path <path>', 'only this file, folder or glob; may be repeated', repeated)
    .option('--exclude <path>', 'leave out this file, folder or glob; may be repeated', repeated)
    .option('--all', 'also take unfair conflicts, lists of people, and every changelog line and version bump')
    .option('--whole-merges', 'make one puzzle of each merge, with all its conflicted files')
    .option('--json', 'print the counts as JSON')
    .action(async (repo, flags) => (await import('../import.ts')).importRepository(repo, flags));

  program
    .command('export <id> <dir>')
    .description('build a puzzle as a real repository, stopped at its conflict')
    .option('--pack <dir>', 'the pack that has the puzzle (default: the built-in pack)')
    .action(async (id, dir, flags) => (await import('./export.ts')).exportToFolder(id, dir, flags));

  program
    .command('fetch <code> [dir]')
    .description('build the terminal tasks that are open under your personal code (default: in this folder)')
    .requiredOption('--server <url>', "the address of the class's server")
    .action(async (code, dir, flags) => (await import('./fetch.ts')).fetchTasks(code, dir, flags));

  program
    .command('check [dir]')
    .description("run an exported puzzle's checks, and say what is left to do (default: this folder)")
    .option('--submit <code>', 'send the finished file to your class, under your personal code')
    .option('--server <url>', "the address of the class's server")
    .option('--yes', "run the puzzle's own command, if it names one, without asking")
    .action(async (dir, flags) => (await import('./check.ts')).check(dir, flags));
}

function day(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError('Give a day as YYYY-MM-DD.');
}
