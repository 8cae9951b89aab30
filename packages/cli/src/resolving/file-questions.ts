import { type Choice, commandOf, type Step } from '@mergerace/git/resolve/file-conflicts/choice';
import type { FileConflict } from '@mergerace/git/resolve/file-conflicts/file-conflict';
import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';
import { assemble, chunksOf, merge, type Region } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { printableLine } from '@mergerace/shared/printable';
import { ask, show, showChunk } from './questions.ts';
import { explanationOf, type Operation, ROLES } from './wording.ts';

const MAX_SHOWN_LINES = 30;

export function explainFile(conflict: FileConflict, operation: Operation): void {
  const { kind, paths, edit } = conflict;
  show('bold', '', ['', `${paths.join(', ')}: a file conflict (${kind})`]);
  show('reset', '', explanationOf(conflict, operation));
  if (edit) showEdit(edit.base, edit.edited);
}

/** Gives nothing if the user skips the file. */
export async function askAboutFile(
  { paths, choices, cells }: FileConflict,
  operation: Operation,
): Promise<Choice | undefined> {
  // Enter alone must not decide, so Skip comes first.
  const name = await ask('What should happen to it?', [
    { value: 'skip', label: 'Skip: leave it in conflict' },
    ...choices.map((choice) => ({
      value: choice.name,
      label: printableLine(`${choice.label} (${commandOf(choice)})`),
    })),
  ]);
  const choice = choices.find((other) => other.name === name);
  if (choice?.name !== 'cells' || !cells) return choice;

  const path = paths[0] as string;
  const lines = await askAboutCells(path, cells.regions, operation);
  if (!lines) return undefined;
  const write: Step = { type: 'write', path, content: cells.write(lines) };
  return { ...choice, steps: [write, ...choice.steps] };
}

function showEdit(base: Lines, edited: Lines): void {
  const rows = diff(base, edited).flatMap(({ from, to, afterFrom, afterTo }) => [
    { style: 'cyan' as const, text: `@@ line ${afterFrom + 1} @@` },
    ...base.slice(from, to).map((line) => ({ style: 'red' as const, text: `- ${line}` })),
    ...edited.slice(afterFrom, afterTo).map((line) => ({ style: 'green' as const, text: `+ ${line}` })),
  ]);
  for (const { style, text } of rows.slice(0, MAX_SHOWN_LINES)) show(style, '', [text]);
  if (rows.length > MAX_SHOWN_LINES) show('dim', '', [`And ${rows.length - MAX_SHOWN_LINES} more lines.`]);
}

async function askAboutCells(
  path: string,
  regions: readonly Region[],
  operation: Operation,
): Promise<Lines | undefined> {
  const { local, remote } = ROLES[operation];
  const chunks = chunksOf(regions);
  const chosen: Lines[] = [];
  for (const [index, chunk] of chunks.entries()) {
    show('bold', '', ['', `${path}, chunk ${index + 1} of ${chunks.length}`]);
    const byLines = merge(chunk);
    const joined = chunksOf(byLines).length ? undefined : assemble(byLines, () => []);
    showChunk(chunk, joined, local, remote);
    const pick = await ask('Resolve it with', [
      ...(joined ? [{ value: 'accept' as const, label: 'Accept the suggestion' }] : []),
      { value: 'local', label: `Local: ${local}` },
      { value: 'remote', label: `Remote: ${remote}` },
      { value: 'both-local-first', label: 'Both, local first' },
      { value: 'both-remote-first', label: 'Both, remote first' },
      { value: 'skip', label: 'Skip: leave the whole notebook in conflict' },
    ]);
    if (pick === 'skip') return undefined;
    chosen.push(pick === 'accept' ? (joined as Lines) : applyPick(chunk, pick));
  }
  return assemble(regions, (_, index) => chosen[index] as Lines);
}
