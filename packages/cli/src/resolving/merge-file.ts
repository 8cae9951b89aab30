import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { DEFAULTS } from '@mergerace/git/agent/defaults';
import type { ConflictResolution } from '@mergerace/git/agent/settings';
import { USUAL_MARKER_SIZE } from '@mergerace/git/repository/marker-size';
import { markUnsure } from '@mergerace/git/resolve/markers';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import { type ConflictedFile, Pipeline, type Progress } from '@mergerace/git/resolve/pipeline';
import { checkSize, decode, Obstacle, replaceFile } from '@mergerace/git/resolve/text-file';
import { InputError } from '@mergerace/shared/input-error';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import type { Labels } from '@mergerace/shared/merge/markers';
import { isNotebook } from '@mergerace/shared/merge/notebook';
import { printable, printableLine } from '@mergerace/shared/printable';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { CONFIG_FILE, ownConfigFile } from '../config-files.ts';
import { exitOnSignals } from '../signals.ts';
import type { AgentFlags } from './agent-flags.ts';
import { faultsText, progressLine, summarize } from './wording.ts';

interface Flags extends AgentFlags {
  config?: string;
  path?: string;
  markerSize: number;
  label?: string[];
  json?: boolean;
}

/** Our diff gives up on very large changes, so in a longer file it may see a conflict where git sees none. */
const LONG_FILE_LINES = 1000;
const ANCESTOR_LABELS = {
  local: 'Temporary merge branch 1',
  base: 'base',
  remote: 'Temporary merge branch 2',
};

export async function mergeFile(files: Texts, flags: Flags): Promise<void> {
  exitOnSignals();
  const resolved = await (flags.json ? printResult : driveMerge)(files, flags.path ?? files.local, flags);
  process.exitCode = resolved ? 0 : 1;
}

async function printResult(files: Texts, path: string, flags: Flags): Promise<boolean> {
  const report = (event: Progress) => event.by === 'agent' && tell(progressLine(event));
  const pipeline = new Pipeline(await readSettings(flags), { report });
  const outcome = await pipeline.resolve(readVersions(files, path));
  const { content } = outcome;
  const resolved = isMerged(outcome);
  console.log(printable(JSON.stringify({ resolved, ...summarize(outcome), content })));
  return resolved;
}

/** A driver gets every file that both sides changed, and must do no worse with it than git. */
async function driveMerge(files: Texts, path: string, flags: Flags): Promise<boolean> {
  const { markerSize, label: [local = 'local', base = 'base', remote = 'remote'] = [] } = flags;
  // Git sets this variable for what it starts, and gives a driver temporary files of this name.
  const isDriver = 'GIT_EXEC_PATH' in process.env && files.local.startsWith('.merge_file_');
  const driver = () => import('@mergerace/git/repository/driver');
  const labels = async () => {
    const given = { local, base, remote };
    return isDriver ? (await driver()).branchLabels(given) : given;
  };
  const write = (content: string | Uint8Array, resolved: boolean): boolean => {
    replaceFile(realpathSync(files.local), content);
    return resolved;
  };
  const warnOfOptions = () =>
    isDriver && tell('git passes no -X option to a driver, so -X ours or theirs has no effect.');
  const report = (event: Progress): void => {
    const hadConflicts = event.type !== 'resolving' && event.outcome.suggestions.length;
    if (event.by === 'agent' || hadConflicts) tell(progressLine(event));
  };

  try {
    if (
      isDriver &&
      markerSize > USUAL_MARKER_SIZE &&
      (await (await driver()).isMergeOfAncestors(path, markerSize))
    )
      return write(...(await mergeByGit(files, markerSize, ANCESTOR_LABELS)));
    const pipeline = new Pipeline(await readSettings(flags), { report });
    const file = readVersions(files, path);
    // Their lines are never picked. What git cannot merge is left for `resolve`.
    if (isDriver && (lockFileOf(path) || isNotebook(path)))
      return write(...(await mergeByGit(files, markerSize, await labels())));
    if ([file.base, file.local, file.remote].some((text) => text.split('\n').length > LONG_FILE_LINES)) {
      const [content, isClean] = await mergeByGit(files, markerSize, { local, base, remote });
      if (isClean) return write(content, true);
    }
    const outcome = await pipeline.resolve(
      isDriver ? { ...file, addedBy: async (side) => (await driver()).addedInMerge(side) } : file,
    );
    if (outcome.suggestions.length) warnOfOptions();
    else if (outcome.faults.length)
      tell(printableLine(`${path} merged cleanly, but look at it. ${faultsText(outcome.faults)}`));
    if (isMerged(outcome)) return write(outcome.content, true);
    return write(markUnsure(outcome, markerSize, await labels()), false);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Git shows LOCAL as the conflicted file, and no marker would warn that the remote side is missing.
    const warning = `${error.message}\n${printableLine(path)} was not merged: it holds the local side alone.`;
    if (!(error instanceof Obstacle)) throw new InputError(warning);
    tell(error.kind === 'binary' ? warning : `${error.message} Git merges it instead.`);
    warnOfOptions();
    return error.kind !== 'binary' && write(...(await mergeByGit(files, markerSize, await labels())));
  }
}

/** A merge without a chunk is git's own, and has no place for markers. Its faults are only told. */
function isMerged({ resolved, suggestions }: Outcome): boolean {
  return resolved || !suggestions.length;
}

async function mergeByGit(files: Texts, markerSize: number, { local, base, remote }: Labels) {
  const { gitMergeFile } = await import('@mergerace/git/repository/merge-file');
  const { status, bytes } = await gitMergeFile(
    { base: readFileSync(files.base), local: readFileSync(files.local), remote: readFileSync(files.remote) },
    ['--diff3', `--marker-size=${markerSize}`, '-L', local, '-L', base, '-L', remote],
  );
  return [bytes, status === 0] as const;
}

/** Git starts a driver once for each file, so the slow loading of the schema is skipped if there are no settings. */
async function readSettings({ path, markerSize, label, json, ...flags }: Flags): Promise<ConflictResolution> {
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
