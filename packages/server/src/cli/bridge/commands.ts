import { type Command, InvalidArgumentError } from 'commander';
import { repeated, wholeNumber } from '../arguments.ts';

export function addBridgeCommands(program: Command): void {
  program
    .command('import <repo>')
    .description("write a pack from a repository's past merges")
    .requiredOption('--out <dir>', 'a new folder for the pack')
    .option('--count <number>', 'stop at this many puzzles, newest first', wholeNumber(1, 1_000_000))
    .option('--since <date>', 'only merges from this day on, as YYYY-MM-DD', day)
    .option('--until <date>', 'only merges up to this day', day)
    .option('--path <path>', 'only this file, folder or glob; may be repeated', repeated)
    .option('--json', 'print the counts as JSON')
    .action(async (repo, flags) => (await import('./import.ts')).importRepository(repo, flags));
}

function day(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError('Give a day as YYYY-MM-DD.');
}
