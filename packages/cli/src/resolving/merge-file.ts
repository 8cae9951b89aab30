import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { DEFAULTS } from '@mergerace/git/agent/defaults';
import type { ConflictResolution } from '@mergerace/git/agent/settings';
import { markUnsure } from '@mergerace/git/resolve/marking';
import { type ConflictedFile, Pipeline, type Progress } from '@mergerace/git/resolve/pipeline';
import { checkSize, decode, Obstacle, replaceFile } from '@mergerace/git/resolve/text-file';
import { InputError } from '@mergerace/shared/input-error';
import { printable, printableLine } from '@mergerace/shared/printable';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { CONFIG_FILE, ownConfigFile } from '../config-files.ts';
import type { AgentFlags } from './agent-flags.ts';
import { exitOnSignals } from './signals.ts';
import { progressLine, summarize } from './wording.ts';

interface Flags extends AgentFlags {
  config?: string;
  path?: string;
  markerSize: number;
  json?: boolean;
}

/** Our diff is bounded, so in a longer file it may see a conflict where git sees none. */
const LONG_FILE_LINES = 1000;

export async function mergeFile(files: Texts, flags: Flags): Promise<void> {
  exitOnSignals();
  const resolved = await (flags.json ? printResult : driveMerge)(files, flags.path ?? files.local, flags);
  process.exitCode = resolved ? 0 : 1;
}

async function printResult(files: Texts, path: string, flags: Flags): Promise<boolean> {
  const report = (event: Progress) => event.by === 'agent' && tell(progressLine(event));
  const pipeline = new Pipeline(await readSettings(flags), { report });
  const outcome = await pipeline.resolve(readVersions(files, path));
  const { resolved, content } = outcome;
  console.log(printable(JSON.stringify({ resolved, ...summarize(outcome), content })));
  return resolved;
}

/** A driver gets every file that both sides changed, and must do no worse with it than git. */
async function driveMerge(files: Texts, path: string, flags: Flags): Promise<boolean> {
  const write = (content: string | Uint8Array, resolved: boolean): boolean => {
    replaceFile(realpathSync(files.local), content);
    return resolved;
  };
  const askGit = async () => {
    const { gitMergeFile } = await import('@mergerace/git/repository/merge-file');
    const [base, local, remote] = [
      readFileSync(files.base),
      readFileSync(files.local),
      readFileSync(files.remote),
    ];
    return gitMergeFile({ base, local, remote }, ['--diff3', `--marker-size=${flags.markerSize}`]);
  };
  const report = (event: Progress): void => {
    const hadConflicts = event.type !== 'resolving' && event.outcome.suggestions.length;
    if (event.by === 'agent' || hadConflicts) tell(progressLine(event));
  };

  try {
    const pipeline = new Pipeline(await readSettings(flags), { report });
    const file = readVersions(files, path);
    if ([file.base, file.local, file.remote].some((text) => text.split('\n').length > LONG_FILE_LINES)) {
      const { status, bytes } = await askGit();
      if (status === 0) return write(bytes, true);
    }
    const outcome = await pipeline.resolve(file);
    return write(markUnsure(outcome, flags.markerSize), outcome.resolved);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Git shows LOCAL as the conflicted file, and no marker would warn that the remote side is missing.
    const warning = `${error.message}\n${printableLine(path)} was not merged: it holds the local side alone.`;
    if (!(error instanceof Obstacle)) throw new InputError(warning);
    if (error.kind === 'binary') {
      tell(warning);
      return false;
    }
    tell(`${error.message} Git merges it instead.`);
    const { status, bytes } = await askGit();
    return write(bytes, status === 0);
  }
}

/** Git starts a driver once for each file, and loading the schema is a good part of a start. */
async function readSettings({ path, markerSize, json, ...flags }: Flags): Promise<ConflictResolution> {
  const anyGiven =
    Object.keys(flags).length ||
    Object.keys(process.env).some((name) => name.startsWith('MERGERACE_')) ||
    [CONFIG_FILE, ownConfigFile(process.env)].some(existsSync);
  return anyGiven ? (await import('../config.ts')).readConfig(flags).conflictResolution : DEFAULTS;
}

function readVersions(files: Texts, path: string): ConflictedFile {
  const read = (version: keyof Texts): string => {
    const [file, name] = [files[version], `the ${version} version of ${printableLine(path)}`];
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory())
      throw new InputError(
        `Cannot read ${printableLine(file)}: ${stats ? 'it is a folder' : 'no such file'}.`,
      );
    checkSize(stats.size, name);
    return decode(readFileSync(file), name);
  };
  return { path, local: read('local'), base: read('base'), remote: read('remote') };
}

function tell(news: string): void {
  console.error(`mergerace: ${news}`);
}
