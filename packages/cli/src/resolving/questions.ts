import { styleText } from 'node:util';
import { isCancel, select } from '@clack/prompts';
import { contextBetweenChunks } from '@mergerace/git/agent/context';
import type { StoppedOperation } from '@mergerace/git/repository/stopped-operation';
import type { Outcome } from '@mergerace/git/resolve/pipeline';
import { newSyntaxError } from '@mergerace/git/syntax/syntax';
import type { Lines } from '@mergerace/shared/merge/lines';
import { assemble, type Chunk, chunksOf } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { printableLine } from '@mergerace/shared/printable';
import { diffArrays } from 'diff';
import { percent } from './wording.ts';

const CONTEXT_LINES = 3;
const MAX_EDITS = 2000;

/** In a rebase and a stash pop, local is not the user's own work. */
const SIDES: Record<StoppedOperation['name'], [local: string, remote: string]> = {
  merge: ['your branch', 'the branch being merged'],
  rebase: ['what you rebase onto', 'your commit'],
  'cherry-pick': ['your branch', 'the picked commit'],
  revert: ['your branch', 'the undoing of the commit'],
  stash: ['your branch', 'your stashed changes'],
  unknown: ['ours', 'theirs'],
};

/** The user pressed Ctrl+C or Escape, and wants no more questions. */
export class Cancelled extends Error {}

/** Asks about each unsure chunk. Gives the file's content, or nothing if the user skips it. */
export async function choose(
  path: string,
  outcome: Outcome,
  operation: StoppedOperation['name'],
): Promise<string | undefined> {
  const { regions, suggestions, unsure, write } = outcome;
  const [chunks, contexts, [local, remote]] = [
    chunksOf(regions),
    contextBetweenChunks(regions),
    SIDES[operation],
  ];
  const chosen = suggestions.map(({ lines }) => lines);

  for (const [index, chunk] of chunks.entries()) {
    const suggestion = suggestions[index];
    if (!suggestion || !unsure.has(index)) continue;
    const { lines, strategy, confidence, reason } = suggestion;
    show('bold', '', ['', `${path}, chunk ${index + 1} of ${chunks.length}`]);
    show('dim', '  ', contexts[index]?.slice(-CONTEXT_LINES) ?? []);
    showChunk(chunk, lines, local, remote);
    show('dim', '  ', contexts[index + 1]?.slice(0, CONTEXT_LINES) ?? []);
    show('yellow', '', [`${strategy}, ${percent(confidence)} sure: ${reason}`]);

    const choice = await ask('Resolve it with', [
      { value: 'accept', label: 'Accept the suggestion' },
      { value: 'local', label: `Local: ${local}` },
      { value: 'remote', label: `Remote: ${remote}` },
      { value: 'both-local-first', label: 'Both, local first' },
      { value: 'both-remote-first', label: 'Both, remote first' },
      { value: 'skip', label: 'Skip: leave the whole file as it is' },
    ]);
    if (choice === 'skip') return undefined;
    if (choice !== 'accept') chosen[index] = applyPick(chunk, choice);
  }

  const lines = assemble(regions, (_, index) => chosen[index] ?? []);
  const error = await newSyntaxError(path, regions, lines);
  if (!error) return write(lines);
  const choice = await ask(printableLine(`The file then no longer parses: ${error}`), [
    { value: 'again', label: 'Choose again' },
    { value: 'write', label: 'Write it anyway' },
    { value: 'skip', label: 'Skip: leave the whole file as it is' },
  ]);
  if (choice === 'again') return choose(path, outcome, operation);
  return choice === 'write' ? write(lines) : undefined;
}

function showChunk(chunk: Chunk, suggested: Lines, local: string, remote: string): void {
  const sections: [string, Lines][] = [
    [`Local (${local})`, chunk.local],
    [`Remote (${remote})`, chunk.remote],
    ['The suggestion', suggested],
  ];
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

function show(style: Parameters<typeof styleText>[0], sign: string, lines: Lines): void {
  for (const line of lines) console.log(styleText(style, sign + printableLine(line)));
}

async function ask<const Value extends string>(
  message: string,
  options: { value: Value; label: string }[],
): Promise<Value> {
  const choice = await select<string>({ message, options });
  if (isCancel(choice)) throw new Cancelled();
  return choice as Value;
}
