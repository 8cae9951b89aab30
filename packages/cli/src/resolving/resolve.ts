import { listUnmerged, matchUnmerged, type Unmerged } from '@mergerace/git/repository/unmerged';
import { commandOf } from '@mergerace/git/resolve/file-conflicts/choice';
import { type Examined, examine } from '@mergerace/git/resolve/file-conflicts/examine';
import { isEdited } from '@mergerace/git/resolve/markers';
import { type Outcome, toOutcome } from '@mergerace/git/resolve/outcome';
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
import { decided, type FileResult, type Report, reportText, resultOf, summaryOf } from './report.ts';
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
  fileConflict?: Examined;
}

/** Starts on one path. The outer promise is kept once it has been read, and `work` once it has a result. */
type Begin = (entry: Unmerged) => Promise<{ work: Promise<Work> }>;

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

  // An agent or a command is the user's own way to have a file that both sides added merged.
  const mergesAdded = Boolean(settings.verify || pipeline.hasAgent);

  const resolveFile = async (
    { read, fileConflict }: Awaited<ReturnType<typeof examine>>,
    path: string,
  ): Promise<Work> => {
    if (read instanceof Obstacle) return { result: failureOf(path, read), fileConflict };
    let outcome = read.isWritten ? undefined : await pipeline.resolve(read);
    if (outcome && fileConflict?.choices.length && !mergesAdded) outcome = withAllUnsure(outcome);
    const result = outcome ? resultOf(path, outcome) : decided(path, 'earlier-run', read.working.toString());
    const item = { result, conflict: read, outcome, fileConflict };
    if (!dryRun && !command) await keep(repository, item);
    // Settled chunks have changed the file, so the choices that would replace it are no longer safe.
    if (fileConflict && item.conflict !== read) item.fileConflict = { ...fileConflict, choices: [] };
    return item;
  };
  const begin: Begin = async (entry) => {
    const { path } = entry;
    const reading = examine(repository, entry);
    const work = reading
      .then((read) => resolveFile(read, path))
      .catch((error) => ({ result: failureOf(path, error) }));
    await reading.catch(() => {});
    return { work };
  };

  // Files are read one at a time, but reading goes on while the agent works on earlier ones.
  const started: Promise<Work>[] = [];
  for (const entry of entries) started.push((await begin(entry)).work);
  const work = await Promise.all(started);

  const verify = command
    ? await keepIfPassing(repository, work, pipeline, { ...settings, verify: command })
    : undefined;
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.json && !dryRun && !command;
  const isLock = ({ fileConflict }: Work): boolean => fileConflict?.kind === 'generated';
  let finished = !canAsk || (await askUser(repository, work, begin, (item) => !isLock(item)));

  // What can be done about a lock file depends on its manifest, which may have been resolved by now.
  for (const item of work.filter(isLock)) await refresh(repository, item, begin);
  if (canAsk && finished) finished = await askUser(repository, work, begin, isLock);

  const files = work.map(({ result, fileConflict }) => ({
    ...result,
    fileConflict: fileConflict && summaryOf(fileConflict),
  }));
  const resolved = files.every(({ status }) => status === 'resolved');
  const report = { operation: repository.operation.name, dryRun, resolved, files, verify };
  if (flags.json) console.log(printable(JSON.stringify(report)));
  else console.log(reportText(report, await countOthers(repository, files)));
  process.exitCode = finished ? Number(!resolved) : INTERRUPTED;
}

/** The conflicts that remain at paths which were not asked for. */
async function countOthers({ root }: Repository, files: readonly FileResult[]): Promise<number> {
  const asked = new Set(files.map(({ path }) => path));
  return (await listUnmerged(root)).filter(({ path }) => !asked.has(path)).length;
}

async function refresh({ root }: Repository, item: Work, begin: Begin): Promise<void> {
  const entry = (await listUnmerged(root)).find(({ path }) => path === item.result.path);
  if (entry) Object.assign(item, { fileConflict: undefined }, await (await begin(entry)).work);
}

function withAllUnsure(outcome: Outcome): Outcome {
  return toOutcome(outcome, new Set(outcome.suggestions.keys()), outcome.faults);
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
  const open = tested.filter(
    (item): item is Work & { conflict: WorkingConflict; outcome: Outcome } => item.outcome !== undefined,
  );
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

/** Asks about each file conflict and each unsure file. Gives false if the user cancelled. */
async function askUser(
  repository: Repository,
  work: Work[],
  begin: Begin,
  isDue: (item: Work) => boolean,
): Promise<boolean> {
  // The paths of one conflict get one question.
  const asked = new Set<string>();
  for (const item of work.filter(isDue)) {
    const { result, outcome, fileConflict } = item;
    if (result.status === 'resolved' || asked.has(result.path) || !(outcome || fileConflict?.choices.length))
      continue;
    for (const path of fileConflict?.paths ?? []) asked.add(path);
    const { Cancelled } = await import('./questions.ts');
    try {
      // An earlier answer may have changed the file to which its edit can be carried.
      if (fileConflict?.kind === 'modify/delete') await refresh(repository, item, begin);
      await askAbout(repository, item, work, begin);
    } catch (error) {
      if (error instanceof Cancelled) return false;
      item.result = failureOf(item.result.path, error);
    }
  }
  return true;
}

async function askAbout(repository: Repository, item: Work, work: Work[], begin: Begin): Promise<void> {
  const { conflict, outcome, fileConflict } = item;
  const { name: operation } = repository.operation;
  const [{ askAboutFile, explainFile }, { finishByHand }] = await Promise.all([
    import('./file-questions.ts'),
    import('./questions.ts'),
  ]);
  if (fileConflict) explainFile(fileConflict, operation);
  if (fileConflict?.choices.length) {
    const sharing = work.filter(({ result }) => fileConflict.paths.includes(result.path));
    const choice = await askAboutFile(fileConflict, operation);
    if (!choice) return;
    if (choice.name !== 'lines') {
      await fileConflict.snapshot.apply(choice.steps);
      const reasoning = `${choice.label} (${commandOf(choice)}).`;
      for (const other of sharing) {
        other.result = decided(other.result.path, 'user', '', reasoning);
        other.fileConflict = undefined;
      }
      const reopened = choice.steps.find((step) => step.type === 'reopen');
      if (!reopened) return;
      const next = await (await begin(reopened.entry)).work;
      const named = sharing.find(({ result }) => result.path === reopened.path);
      if (named) Object.assign(named, next);
      else work.push(next);
      if (next.result.status !== 'resolved') await askAbout(repository, named ?? next, work, begin);
      return;
    }
  }
  if (conflict && outcome) item.result = await finishByHand(repository, conflict, outcome);
}

/** Trouble with one file does not stop the others. */
function failureOf(path: string, error: unknown): FileResult {
  if (error instanceof Obstacle) return { path, status: 'left', kind: error.kind, cause: error.message };
  if (error instanceof InputError || (error instanceof Error && 'syscall' in error))
    return { path, status: 'failed', cause: error.message.replace(/\s*\n\s*/g, ' ') };
  throw error;
}
