import { PRESET_NAMES } from '@mergerace/git/agent/presets';
import { DEFAULT_THRESHOLD } from '@mergerace/shared/resolver/confidence';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';

/** `readConfig` understands these flags as they are parsed. */
export function addAgentOptions(command: Command): Command {
  return command
    .option('--agent <preset>', `ask this agent where the fast paths are unsure: ${PRESET_NAMES.join(', ')}`)
    .option('--agent-command <words>', 'or any program that reads the prompt on standard input')
    .option('--model <name>', "the preset's model")
    .option('--no-agent', 'ask no agent, even if one is set up')
    .option('--timeout <ms>', 'the time that one call of the agent may take (default: 120000)')
    .option(
      '--threshold <0-1>',
      `the confidence at which a suggestion is applied (default: ${DEFAULT_THRESHOLD})`,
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
    .option('--marker-size <number>', "the length of conflict markers (git's %L)", wholeNumber(1, 1000), 7)
    .option('--json', 'change no file, and print {resolved, confidence, strategy, reasoning, content}')
    .action(async (local, base, remote, flags) =>
      (await import('./merge-file.ts')).mergeFile({ local, base, remote }, flags),
    );

  add('resolve', 'resolve and stage the conflicts of the repository in this folder; never commits')
    .option('--max-files <number>', 'how many files may go to the agent (default: 10)')
    .option('--dry-run', 'report what would be done, and change nothing')
    .option('--json', 'ask nothing, and print {operation, dryRun, resolved, files}')
    .action(async (flags) => (await import('./resolve.ts')).resolve(flags));
}
