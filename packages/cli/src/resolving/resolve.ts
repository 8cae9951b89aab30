import { matchUnmerged } from '@mergerace/git/repository/unmerged';
import { type Outcome, Pipeline } from '@mergerace/git/resolve/pipeline';
import { Repository, type WorkingConflict } from '@mergerace/git/resolve/repository';
import { Obstacle } from '@mergerace/git/resolve/text-file';
import { InputError } from '@mergerace/shared/input-error';
import { printable } from '@mergerace/shared/printable';
import { readConfig } from '../config.ts';
import { CONFIG_FILE } from '../config-files.ts';
import type { AgentFlags } from './agent-flags.ts';
import { showProgress } from './progress.ts';
import { decided, type FileResult, reportText } from './report.ts';
import { exitOnSignals, INTERRUPTED } from './signals.ts';
import { summarize } from './wording.ts';

interface Flags extends AgentFlags {
  config?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** A file's result. If it needs a choice, `unsure` has what to ask the user about. */
interface Work {
  result: FileResult;
  unsure?: { conflict: WorkingConflict; outcome: Outcome };
}

export async function resolve(paths: string[], flags: Flags): Promise<void> {
  exitOnSignals();
  const dryRun = flags.dryRun ?? false;
  const repository = await Repository.open('.');
  const named = paths.length ? await matchUnmerged('.', paths) : undefined;
  const entries = repository.unmerged.filter(({ path }) => named?.has(path) ?? true);
  const pipeline = new Pipeline(readSettings(repository, flags), {
    report: showProgress(entries.length),
    parseFastPaths: true,
  });

  const resolveFile = async (conflict: WorkingConflict): Promise<Work> => {
    if (conflict.isWritten) {
      const content = conflict.working.toString();
      if (!dryRun) await repository.save(conflict, content);
      return { result: decided(conflict.path, 'earlier-run', content) };
    }
    const outcome = await pipeline.resolve(conflict);
    const { resolved, content } = outcome;
    const result = { path: conflict.path, ...summarize(outcome), content };
    if (!resolved) return { result: { ...result, status: 'needs-choice' }, unsure: { conflict, outcome } };
    if (!dryRun) await repository.save(conflict, content);
    return { result: { ...result, status: 'resolved' } };
  };

  // Files are read one at a time, but reading goes on while the agent works on earlier ones.
  const started: Promise<Work>[] = [];
  for (const entry of entries) {
    const reading = repository.read(entry);
    started.push(reading.then(resolveFile).catch((error) => ({ result: failureOf(entry.path, error) })));
    await reading.catch(() => {});
  }
  const work = await Promise.all(started);

  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.json && !dryRun;
  const finished = canAsk ? await askUser(repository, work) : true;

  const files = work.map(({ result }) => result);
  const resolved = files.every(({ status }) => status === 'resolved');
  const operation = repository.operation.name;
  if (flags.json) console.log(printable(JSON.stringify({ operation, dryRun, resolved, files })));
  else console.log(reportText(files, operation, dryRun, repository.unmerged.length - entries.length));
  process.exitCode = finished ? Number(!resolved) : INTERRUPTED;
}

function readSettings({ root, unmerged }: Repository, flags: Flags) {
  const conflicted = flags.config === undefined && unmerged.some(({ path }) => path === CONFIG_FILE);
  if (conflicted) console.error(`Ignored the settings in ${CONFIG_FILE}, which is itself in conflict.`);
  return readConfig(flags, process.env, conflicted ? null : root).conflictResolution;
}

/** Asks about each unsure file. Gives false if the user cancelled. */
async function askUser(repository: Repository, work: Work[]): Promise<boolean> {
  for (const item of work) {
    if (!item.unsure) continue;
    const { Cancelled, choose } = await import('./questions.ts');
    const { conflict, outcome } = item.unsure;
    const { path } = conflict;
    try {
      const content = await choose(path, outcome, repository.operation.name);
      if (content === undefined) continue;
      await repository.save(conflict, content);
      item.result = decided(path, 'user', content);
    } catch (error) {
      if (error instanceof Cancelled) return false;
      item.result = failureOf(path, error);
    }
  }
  return true;
}

/** Trouble with one file does not stop the others. */
function failureOf(path: string, error: unknown): FileResult {
  if (error instanceof Obstacle) return { path, status: 'left', kind: error.kind, cause: error.message };
  if (error instanceof InputError || (error instanceof Error && 'syscall' in error))
    return { path, status: 'failed', cause: error.message.replace(/\s*\n\s*/g, ' ') };
  throw error;
}
