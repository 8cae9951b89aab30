import { matchUnmerged } from '@mergerace/git/repository/unmerged';
import { isEdited } from '@mergerace/git/resolve/markers';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import { Pipeline } from '@mergerace/git/resolve/pipeline';
import { Repository, type WorkingConflict } from '@mergerace/git/resolve/repository';
import { Obstacle } from '@mergerace/git/resolve/text-file';
import { Trial } from '@mergerace/git/resolve/trial';
import { InputError } from '@mergerace/shared/input-error';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { printable } from '@mergerace/shared/printable';
import { type ConflictResolution, readConfig } from '../config.ts';
import { CONFIG_FILE } from '../config-files.ts';
import { exitOnSignals, INTERRUPTED } from '../signals.ts';
import type { AgentFlags } from './agent-flags.ts';
import { showProgress, tell } from './progress.ts';
import { decided, type FileResult, type Report, reportText, resultOf } from './report.ts';
import { findPassing } from './verify.ts';

interface Flags extends AgentFlags {
  config?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** A file's result so far. One that is left to the user has no conflict, and one that is written already no outcome. */
interface Work {
  result: FileResult;
  conflict?: WorkingConflict;
  outcome?: Outcome;
}

export async function resolve(paths: string[], flags: Flags): Promise<void> {
  exitOnSignals();
  const dryRun = flags.dryRun ?? false;
  const repository = await Repository.open('.');
  const named = paths.length ? await matchUnmerged('.', paths) : undefined;
  const entries = repository.unmerged.filter(({ path }) => named?.has(path) ?? true);
  const settings = readSettings(repository, flags);
  const pipeline = new Pipeline(settings, { report: showProgress(entries.length) });
  if (!dryRun) await Trial.recover(repository.root, repository.unmerged, tell);
  else if (settings.verify) tell('A dry run does not run the command of --verify.');
  const command = !dryRun && settings.verify;

  const resolveFile = async (conflict: WorkingConflict): Promise<Work> => {
    const { path, isWritten, working } = conflict;
    const outcome = isWritten ? undefined : await pipeline.resolve(conflict);
    const result = outcome ? resultOf(path, outcome) : decided(path, 'earlier-run', working.toString());
    const item = { result, conflict, outcome };
    if (!dryRun && !command) await keep(repository, item);
    return item;
  };

  // Files are read one at a time, but reading goes on while the agent works on earlier ones.
  const started: Promise<Work>[] = [];
  for (const entry of entries) {
    const reading = repository.read(entry);
    started.push(reading.then(resolveFile).catch((error) => ({ result: failureOf(entry.path, error) })));
    await reading.catch(() => {});
  }
  const work = await Promise.all(started);

  const verify = command
    ? await keepIfPassing(repository, work, pipeline, { ...settings, verify: command })
    : undefined;
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.json && !dryRun && !command;
  const finished = canAsk ? await askUser(repository, work) : true;

  const files = work.map(({ result }) => result);
  const resolved = files.every(({ status }) => status === 'resolved');
  const report = { operation: repository.operation.name, dryRun, resolved, files, verify };
  if (flags.json) console.log(printable(JSON.stringify(report)));
  else console.log(reportText(report, repository.unmerged.length - entries.length));
  process.exitCode = finished ? Number(!resolved) : INTERRUPTED;
}

function readSettings({ root, unmerged }: Repository, flags: Flags) {
  const conflicted = flags.config === undefined && unmerged.some(({ path }) => path === CONFIG_FILE);
  if (conflicted) console.error(`Ignored the settings in ${CONFIG_FILE}, which is itself in conflict.`);
  return readConfig(flags, process.env, conflicted ? null : root).conflictResolution;
}

/** Stages a file that is resolved, and in any other settles the sure chunks. */
async function keep(repository: Repository, item: Work): Promise<void> {
  const { conflict, outcome } = item;
  if (!conflict) return;
  if (outcome && !outcome.resolved) item.conflict = await repository.settle(conflict, outcome);
  else await repository.save(conflict, outcome?.content ?? conflict.working.toString());
}

async function keepIfPassing(
  repository: Repository,
  work: Work[],
  pipeline: Pipeline,
  settings: ConflictResolution & { verify: string },
): Promise<Report['verify']> {
  const tested = work.filter(
    ({ conflict, outcome }) => conflict && !chunksOf(outcome?.regions ?? []).some(isEdited),
  );
  const open = tested.filter((item): item is Required<Work> => item.outcome !== undefined);
  const finding = tested.length ? await findPassing(repository.root, open, pipeline, settings) : undefined;

  for (const item of work) {
    if (finding?.passed && tested.includes(item)) {
      item.outcome &&= finding.outcomes.shift();
      if (item.outcome) item.result = resultOf(item.result.path, item.outcome);
      await keep(repository, item).catch((error) => {
        item.result = failureOf(item.result.path, error);
      });
    } else if ('content' in item.result) item.result = { ...item.result, status: 'needs-choice', settled: 0 };
  }
  if (!finding) return undefined;
  const { passed, runs } = finding;
  const failure = finding.passed ? {} : { cause: finding.cause, output: finding.output };
  return { command: settings.verify, passed, runs, ...failure };
}

/** Asks about each unsure file. Gives false if the user cancelled. */
async function askUser(repository: Repository, work: Work[]): Promise<boolean> {
  for (const item of work) {
    const { conflict, outcome } = item;
    if (!conflict || !outcome || outcome.resolved) continue;
    const { Cancelled, finishByHand } = await import('./questions.ts');
    try {
      item.result = await finishByHand(repository, conflict, outcome);
    } catch (error) {
      if (error instanceof Cancelled) return false;
      item.result = failureOf(conflict.path, error);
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
