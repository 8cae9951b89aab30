import { type Outcome, Pipeline } from '@mergerace/git/resolve/pipeline';
import { Repository, type WorkingConflict } from '@mergerace/git/resolve/repository';
import { Obstacle } from '@mergerace/git/resolve/text-file';
import { InputError } from '@mergerace/shared/input-error';
import { printable } from '@mergerace/shared/printable';
import { readConfig } from '../config.ts';
import { CONFIG_FILE } from '../config-files.ts';
import type { AgentFlags } from './agent-flags.ts';
import { showProgress } from './progress.ts';
import { type FileReport, reportText } from './report.ts';
import { exitOnSignals, INTERRUPTED } from './signals.ts';
import { summarize } from './wording.ts';

interface Flags extends AgentFlags {
  config?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** A file's report, and for one that needs a choice, what to ask about. */
interface Work {
  report: FileReport;
  open?: { conflict: WorkingConflict; outcome: Outcome };
}

export async function resolve(flags: Flags): Promise<void> {
  exitOnSignals();
  const dryRun = flags.dryRun ?? false;
  const repository = await Repository.open('.');
  const pipeline = new Pipeline(readSettings(repository, flags), {
    report: showProgress(repository.unmerged.length),
    parseFastPaths: true,
  });

  const settle = async (conflict: WorkingConflict): Promise<Work> => {
    const outcome = await pipeline.resolve(conflict);
    const { resolved, content } = outcome;
    const report = { path: conflict.path, ...summarize(outcome), content };
    if (!resolved) return { report: { ...report, status: 'needs-choice' }, open: { conflict, outcome } };
    if (!dryRun) await repository.save(conflict, content);
    return { report: { ...report, status: 'resolved' } };
  };

  // Files are read one by one, and the next does not wait for an agent.
  const started: Promise<Work>[] = [];
  for (const entry of repository.unmerged) {
    const reading = repository.read(entry);
    started.push(reading.then(settle).catch((error) => ({ report: toReport(entry.path, error) })));
    await reading.catch(() => {});
  }
  const work = await Promise.all(started);

  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.json && !dryRun;
  const finished = canAsk ? await askUser(repository, work) : true;

  const files = work.map(({ report }) => report);
  const resolved = files.every(({ status }) => status === 'resolved');
  const operation = repository.operation.name;
  if (flags.json) console.log(printable(JSON.stringify({ operation, dryRun, resolved, files })));
  else console.log(reportText(files, operation, dryRun));
  process.exitCode = finished ? Number(!resolved) : INTERRUPTED;
}

function readSettings({ root, unmerged }: Repository, flags: Flags) {
  const conflicted = flags.config === undefined && unmerged.some(({ path }) => path === CONFIG_FILE);
  if (conflicted) console.error(`Ignored the settings in ${CONFIG_FILE}, which is itself in conflict.`);
  return readConfig(flags, process.env, conflicted ? null : root).conflictResolution;
}

/** Whether the user stayed to the end. */
async function askUser(repository: Repository, work: Work[]): Promise<boolean> {
  for (const item of work) {
    if (!item.open) continue;
    const { Cancelled, choose } = await import('./dialogue.ts');
    const { conflict, outcome } = item.open;
    const { path } = conflict;
    try {
      const content = await choose(path, outcome, repository.operation.name);
      if (content === undefined) continue;
      await repository.save(conflict, content);
      item.report = {
        path,
        status: 'resolved',
        strategy: 'user',
        confidence: 1,
        reasoning: 'You chose.',
        content,
      };
    } catch (error) {
      if (error instanceof Cancelled) return false;
      item.report = toReport(path, error);
    }
  }
  return true;
}

/** Trouble with one file does not stop the others. */
function toReport(path: string, error: unknown): FileReport {
  if (error instanceof Obstacle) return { path, status: 'left', kind: error.kind, cause: error.message };
  if (error instanceof InputError || (error instanceof Error && 'syscall' in error))
    return { path, status: 'failed', cause: error.message.split('\n')[0] ?? '' };
  throw error;
}
