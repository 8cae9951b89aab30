import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { isCancel, select } from '@clack/prompts';
import { contextBetweenChunks } from '@mergerace/git/agent/context';
import { openEditor } from '@mergerace/git/repository/editor';
import { firstMarker } from '@mergerace/git/resolve/markers';
import { type Outcome, toOutcome } from '@mergerace/git/resolve/outcome';
import type { Repository, WorkingConflict } from '@mergerace/git/resolve/repository';
import { decode, Obstacle } from '@mergerace/git/resolve/text-file';
import { findFaults } from '@mergerace/git/syntax/faults';
import { type Lines, toLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { printableLine } from '@mergerace/shared/printable';
import { withoutByteOrderMark } from '@mergerace/shared/resolver/layout';
import { diffArrays } from 'diff';
import { decided, type FileResult, resultOf } from './report.ts';
import { faultsText, type Operation, percent, ROLES } from './wording.ts';

const CONTEXT_LINES = 3;
const MAX_EDITS = 2000;

/** The user pressed Ctrl+C or Escape, and wants no more questions. */
export class Cancelled extends Error {}

/** Asks about each unsure chunk, and stages the file if none is left. */
export async function finishByHand(
  repository: Repository,
  conflict: WorkingConflict,
  outcome: Outcome,
): Promise<FileResult> {
  const { path } = conflict;
  const { chosen, wantsEditor } = await askAboutChunks(path, outcome, repository.operation.name);
  if (wantsEditor) return edit(repository, repository.settle(conflict, chosen));
  if (!chosen.resolved) {
    repository.settle(conflict, chosen);
    return resultOf(path, chosen);
  }
  const verdict = await confirm(conflict, chosen.content, 'Choose again');
  if (verdict === 'again') return finishByHand(repository, conflict, outcome);
  if (verdict === 'skip') return resultOf(path, outcome);
  await repository.save(conflict, chosen.content);
  return decided(path, 'user', chosen.content);
}

async function askAboutChunks(path: string, outcome: Outcome, operation: Operation) {
  const { regions } = outcome;
  const [chunks, contexts] = [chunksOf(regions), contextBetweenChunks(regions)];
  const { local, remote } = ROLES[operation];
  const [suggestions, unsure] = [[...outcome.suggestions], new Set(outcome.unsure)];
  let wantsEditor = false;

  for (const [index, chunk] of chunks.entries()) {
    const suggestion = suggestions[index];
    if (!suggestion || !unsure.has(index) || wantsEditor) continue;
    const { lines, strategy, confidence, reason } = suggestion;
    const faults = outcome.faults.filter((fault) => (fault.chunk ?? index) === index);
    show('bold', '', ['', `${path}, chunk ${index + 1} of ${chunks.length}`]);
    show('dim', '  ', contexts[index]?.slice(-CONTEXT_LINES) ?? []);
    showChunk(chunk, lines, local, remote);
    show('dim', '  ', contexts[index + 1]?.slice(0, CONTEXT_LINES) ?? []);
    show('yellow', '', [`${strategy}, ${percent(confidence)} sure: ${reason} ${faultsText(faults)}`.trim()]);

    const choice = await ask('Resolve it with', [
      { value: 'accept', label: 'Accept the suggestion' },
      { value: 'local', label: `Local: ${local}` },
      { value: 'remote', label: `Remote: ${remote}` },
      { value: 'both-local-first', label: 'Both, local first' },
      { value: 'both-remote-first', label: 'Both, remote first' },
      { value: 'skip', label: 'Skip: leave its markers' },
      { value: 'edit', label: 'Open your editor at what remains' },
    ]);
    wantsEditor = choice === 'edit';
    if (choice === 'skip' || choice === 'edit') continue;
    unsure.delete(index);
    if (choice !== 'accept') suggestions[index] = { ...suggestion, lines: applyPick(chunk, choice) };
  }
  const faults = unsure.size
    ? outcome.faults.filter(({ chunk }) => chunk === undefined || unsure.has(chunk))
    : [];
  return { chosen: toOutcome({ ...outcome, suggestions }, unsure, faults), wantsEditor };
}

async function edit(repository: Repository, conflict: WorkingConflict): Promise<FileResult> {
  const { path, markerSize } = conflict;
  await openEditor(repository.root, path, firstMarker(conflict.working.toString(), markerSize) || 1);
  const edited = { ...conflict, working: readFileSync(join(repository.root, path)) };
  const content = decode(edited.working, 'it');
  const line = firstMarker(content, markerSize);
  if (line) throw new Obstacle('edited', `It still has a conflict marker, in line ${line}.`);
  const verdict = await confirm(conflict, content, 'Edit it again');
  if (verdict === 'again') return edit(repository, edited);
  if (verdict === 'skip') throw new Obstacle('edited', 'Your edit is kept, and not staged.');
  await repository.save(edited, content);
  return decided(path, 'user', content);
}

/** Checks what the user has made of the file. What it leaves out is their own decision. */
async function confirm({ path, base, local, remote }: WorkingConflict, content: string, again: string) {
  const read = (text: string) => toLines(withoutByteOrderMark(text));
  const whole: Chunk = { kind: 'chunk', base: read(base), local: read(local), remote: read(remote) };
  const own = { lines: read(content), confidence: 1, strategy: 'user', reason: '' };
  const faults = (await findFaults({ path, regions: [whole] }, [own])).filter(({ kind }) => kind !== 'lost');
  if (!faults.length) return 'write';
  return ask(printableLine(faultsText(faults)), [
    { value: 'again', label: again },
    { value: 'write', label: 'Stage it anyway' },
    { value: 'skip', label: 'Skip: leave it in conflict' },
  ]);
}

export function showChunk(chunk: Chunk, suggested: Lines | undefined, local: string, remote: string): void {
  const sections: [string, Lines][] = [
    [`Local (${local})`, chunk.local],
    [`Remote (${remote})`, chunk.remote],
  ];
  if (suggested) sections.push(['The suggestion', suggested]);
  for (const [title, lines] of sections) {
    show('cyan', '', [`@@ ${title}, against the base @@`]);
    const runs = diffArrays([...chunk.base], [...lines], { maxEditLength: MAX_EDITS }) ?? [
      { added: false, removed: true, value: chunk.base },
      { added: true, removed: false, value: lines },
    ];
    for (const { added, removed, value } of runs) {
      if (added) show('green', '+ ', value);
      else if (removed) show('red', '- ', value);
      else show('reset', '  ', value);
    }
  }
}

export function show(style: Parameters<typeof styleText>[0], sign: string, lines: Lines): void {
  for (const line of lines) console.log(styleText(style, sign + printableLine(line)));
}

export async function ask<const Value extends string>(
  message: string,
  options: { value: Value; label: string }[],
): Promise<Value> {
  const choice = await select<string>({ message, options });
  if (isCancel(choice)) throw new Cancelled();
  return choice as Value;
}
