#!/usr/bin/env node
import { InputError } from '@mergerace/shared/input-error';
import { DEAL_LANGUAGES } from '@mergerace/shared/puzzle/deal-language';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { repeated, wholeNumber } from './arguments.ts';
import { addExerciseCommands } from './exercises/commands.ts';
import { addAgentOptions, addResolvingCommands } from './resolving/commands.ts';

// Each command loads its own code when it runs, so that none starts slowly for another's sake.

const BAD_INPUT = 2;

const program = new Command('mergerace')
  .description('Learn git merge conflicts, and race at them.')
  .version(manifest.version)
  .exitOverride();

addAgentOptions(program.command('serve'))
  .description('serve the game')
  .option('--port <number>', 'the port; 0 takes a free one (default: 2567)')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .addOption(new Option('--lan', 'listen on every network, and print the addresses').conflicts('host'))
  .option('--pack <dir>', 'offer this pack in the lobby too; may be repeated', repeated)
  .option(
    '--class-pack <dir>',
    'offer this pack to classes only; may be repeated; needs a class key',
    repeated,
  )
  .option('--data <dir>', 'store matches and classes here (default: mergerace-data)')
  .option('--retention-days <number>', 'delete what has not been used for this long (default: 0, never)')
  .option('--lti <file>', 'let the learning platforms in this file launch the game, by LTI 1.3')
  .option('--trust-proxy <addresses>', 'believe the forwarded addresses of these proxies, such as loopback')
  .option('--max-rooms <number>', 'rooms that may be open at once (default: 5000)')
  .option('--max-connections <number>', 'sockets that may be open at once (default: 10000)')
  .option('--database <url>', 'store matches and classes in this PostgreSQL database, in place of --data')
  .option('--redis <url>', 'work with other processes through this Redis; needs --database')
  .option('--public-address <address>', 'where browsers reach this very process, such as example.org/p1')
  .option(
    '--metrics <[host:]port>',
    'serve /metrics for Prometheus there; on loopback unless a host is given',
  )
  .option('--agent-calls-per-hour <number>', 'the most that players may cause (default: 100)')
  .option('--config <file>', 'read settings from this file (default: mergerace.config.json)')
  .action(async (flags) => (await import('./serve.ts')).serve(flags));

program
  .command('deal')
  .description('print puzzles with their answers, a JSON object a line')
  .requiredOption('--tier <1-4>', 'the tier', wholeNumber(1, 4))
  .option('--seed <text>', 'the same seed gives the same puzzles', '1')
  .option('--count <number>', 'how many', wholeNumber(1, 100_000), 1)
  .addOption(new Option('--source <source>', 'one source only').choices(['generated', 'curated']))
  .addOption(new Option('--language <name>', 'the language (default: javascript)').choices(DEAL_LANGUAGES))
  .action(async (flags) => (await import('./deal.ts')).deal(flags));

const pack = program.command('pack').description('work with packs of puzzles');
pack
  .command('check [dir]')
  .description("prove a pack, or one duel's file, by running its checks (default: the built-in pack)")
  .option('--json', "print an array of {id, problems}; a duel's also has rounds")
  .option('--no-duels', 'prove only the puzzles')
  .action(async (dir, flags) => (await import('./pack.ts')).check(dir, flags));
pack
  .command('prove <dir>')
  .description("run the commands that a pack's puzzles name, and store their outcomes in the pack")
  .option('--yes', 'run them without asking')
  .action(async (dir, flags) => (await import('./pack.ts')).prove(dir, flags));
pack
  .command('list [dir]')
  .description("list a pack's puzzles (default: the built-in pack)")
  .option('--json', 'print an array of {id, tier, concepts, title, language, files, stops, conflicts}')
  .action(async (dir, flags) => (await import('./pack.ts')).list(dir, flags));
pack
  .command('new <dir>')
  .description('start a pack with one working puzzle')
  .addOption(
    new Option('--language <name>', "the puzzle's language").choices([
      'javascript',
      'python',
      'typescript',
      'java',
    ]),
  )
  .action(async (dir, flags) => (await import('./pack.ts')).create(dir, flags));

program
  .command('untranslated <locale> [dir]')
  .description("print the English that a locale's catalog lacks, or that a pack's translation lacks")
  .option('--all', 'include the puzzles that no lesson or class plan uses')
  .action(async (locale, dir, flags) => (await import('./untranslated.ts')).untranslated(locale, dir, flags));

addResolvingCommands(program);
addExerciseCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode && BAD_INPUT);
  // An error of a system call names the file and the cause.
  if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(error.message);
  process.exitCode = BAD_INPUT;
}
