import { DEFAULTS, VERIFY_DEFAULTS } from '@mergerace/git/agent/defaults';
import { PRESET_NAMES } from '@mergerace/git/agent/presets';
import { USUAL_MARKER_SIZE } from '@mergerace/git/repository/marker-size';
import type { Command } from 'commander';
import { repeated, wholeNumber } from '../arguments.ts';

/** `readConfig` understands these flags as they are parsed. */
export function addAgentOptions(command: Command): Command {
  return command
    .option('--agent <preset>', `ask this agent where the fast paths are unsure: ${PRESET_NAMES.join(', ')}`)
    .option('--agent-command <words>', 'or any program that reads the prompt on standard input')
    .option('--model <name>', "the preset's model")
    .option('--no-agent', 'ask no agent, even if one is set up')
    .option('--send-secrets', 'let the agent see files that usually hold secrets, such as .env')
    .option('--timeout <ms>', `the time that one call of the agent may take (default: ${DEFAULTS.timeoutMs})`)
    .option(
      '--threshold <0-1>',
      `the confidence at which a suggestion is applied (default: ${DEFAULTS.confidenceThreshold})`,
    );
}

export function addResolvingCommands(program: Command): void {
  const add = (usage: string, description: string): Command =>
    addAgentOptions(program.command(usage).description(description)).option(
      '--config <file>',
      'read settings from this file (default: mergerace.config.json)',
    );

  add('merge-file <local> <base> <remote>', 'resolve one file into LOCAL; works as a git merge driver')
    .option('--path <name>', "the file's real name, which tells its language (git's %P)")
    .option(
      '--marker-size <number>',
      "the length of conflict markers (git's %L)",
      wholeNumber(1, 1000),
      USUAL_MARKER_SIZE,
    )
    .option(
      '--label <name>',
      "name the markers: first local, then base, then remote (git's %X %S %Y)",
      repeated,
    )
    .option('--json', 'change no file, and print {resolved, confidence, strategy, reasoning, content}')
    .action(async (local, base, remote, flags) =>
      (await import('./merge-file.ts')).mergeFile({ local, base, remote }, flags),
    );

  add('resolve [paths...]', "resolve and stage this repository's conflicts, or those in PATHS; never commits")
    .option('--max-files <number>', `how many files may go to the agent (default: ${DEFAULTS.maxFiles})`)
    .option(
      '--verify <command>',
      'keep a resolution only if this command passes on it; else try the next best',
    )
    .option('--no-verify', 'run no command, even if one is set up')
    .option('--verify-runs <number>', `how often the command may run (default: ${VERIFY_DEFAULTS.runs})`)
    .option(
      '--verify-timeout <ms>',
      `the time for all its runs together (default: ${VERIFY_DEFAULTS.timeoutMs})`,
    )
    .option('--dry-run', 'report what would be done, and change nothing')
    .option('--json', 'ask nothing, and print {operation, dryRun, resolved, files}')
    .action(async (paths, flags) => (await import('./resolve.ts')).resolve(paths, flags));

  const driver = program
    .command('driver')
    .description('have git resolve conflicts with Mergerace as it merges');
  driver
    .command('install')
    .description("set it up in this folder's repository")
    .action(async () => (await import('./driver.ts')).install());
  driver
    .command('uninstall')
    .description('remove it again')
    .action(async () => (await import('./driver.ts')).uninstall());
}
