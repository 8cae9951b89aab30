import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { InputError } from '../../input-error.ts';
import { printable, printableLine } from '../../printable.ts';
import { markUnsure } from '../../resolving/marking.ts';
import { type Outcome, Pipeline } from '../../resolving/pipeline.ts';
import { checkSize, decode, Obstacle, replaceFile } from '../../resolving/text-file.ts';
import { readConfig } from '../config.ts';
import type { AgentFlags } from './agent-flags.ts';
import { exitOnSignals } from './signals.ts';
import { progressLine, summarize } from './wording.ts';

interface Flags extends AgentFlags {
  config?: string;
  path?: string;
  markerSize: number;
  json?: boolean;
}

export async function mergeFile(files: Texts, flags: Flags): Promise<void> {
  exitOnSignals();
  const path = flags.path ?? files.local;
  try {
    const outcome = await resolveFiles(files, path, flags);
    if (flags.json) {
      const { resolved, content } = outcome;
      console.log(printable(JSON.stringify({ resolved, ...summarize(outcome), content })));
    } else replaceFile(realpathSync(files.local), markUnsure(outcome, flags.markerSize));
    process.exitCode = outcome.resolved ? 0 : 1;
  } catch (error) {
    if (flags.json || !(error instanceof InputError)) throw error;
    if (error instanceof Obstacle) return leaveToGit(files, path, error, flags.markerSize);
    // After a driver's failure git shows LOCAL as the conflicted file, and no marker warns of that.
    throw new InputError(
      `${error.message}\n${printableLine(path)} was not merged: it holds the local side alone.`,
    );
  }
}

async function resolveFiles(files: Texts, path: string, flags: Flags): Promise<Outcome> {
  const pipeline = new Pipeline(readConfig(flags).conflictResolution, (event) => {
    // A driver sees every file that both sides changed, so it speaks only of what git would not have done.
    const isNews = event.type !== 'resolving' && !flags.json && event.outcome.suggestions.length;
    if (event.by === 'agent' || isNews) console.error(`mergerace: ${progressLine(event)}`);
  });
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
  return pipeline.resolve({ path, local: read('local'), base: read('base'), remote: read('remote') });
}

/** As a driver this command must do no worse than git, which merges text of any size and encoding. */
async function leaveToGit(files: Texts, path: string, obstacle: Obstacle, markerSize: number): Promise<void> {
  process.exitCode = 1;
  if (obstacle.kind === 'binary')
    return console.error(`mergerace: ${obstacle.message} ${printableLine(path)} holds the local side alone.`);
  console.error(`mergerace: ${obstacle.message} Git merges it instead.`);
  const { gitMergeFile } = await import('../../git/merge-file.ts');
  const { status, bytes } = await gitMergeFile(
    { local: readFileSync(files.local), base: readFileSync(files.base), remote: readFileSync(files.remote) },
    ['--diff3', `--marker-size=${markerSize}`],
  );
  replaceFile(realpathSync(files.local), bytes);
  if (status === 0) process.exitCode = 0;
}
