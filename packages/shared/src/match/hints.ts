import { diff, type Hunk } from '../merge/diff.ts';
import type { Lines } from '../merge/lines.ts';
import { sameLines } from '../merge/lines.ts';
import { SIDES, type Versions } from '../merge/merge.ts';
import { type Answer, isOpen } from '../puzzle/key.ts';
import {
  type ChoiceKind,
  conflictAt,
  isChoice,
  type PlacedConflict,
  type Puzzle,
  type Stop,
} from '../puzzle/puzzle.ts';
import { isProposalRight, modelResolution } from '../puzzle/solution.ts';
import type { Values } from '../refusal.ts';

export const HINT_STEPS = 3;
/** A longer change is counted in lines, and not quoted. */
const MAX_QUOTED = 60;
const MAX_LISTED = 2;

type LineChange =
  'added-quoted' | 'added-lines' | 'deleted-lines' | 'respaced' | 'rewrote-quoted' | 'rewrote';
type WordChange = 'replaced' | 'inserted' | 'removed';
type Decision = 'approve' | 'reject' | 'approve-or-reject';
type Shape = 'any-pick' | 'no-pick' | 'one-side' | 'both-in-order' | 'both' | 'mend';
type Advice = 'broken' | 'empty-base' | 'against-base' | 'indented-deeper' | 'authored' | 'each-side';
type FileAdvice = 'broken-tree' | 'where-it-went' | 'who-names-it' | 'who-shows-it' | 'from-manifest';
type FileChoice = 'mend-files' | 'carry-edit' | 'regenerate' | 'delete-file' | 'keep-file';
export type HintCode = FileAdvice | FileChoice | LineChange | WordChange | Decision | Shape | Advice;

type WordEdit = { from: string; to: string; times: number };

/** Its sentences, each as a code of the message catalog. */
export type Hint = { code: HintCode; values?: Values }[];

/** The three hints of a conflict: what each side did, what to look at, and what kind of resolution is right. */
export function hintsFor(puzzle: Puzzle, index: number): Hint[] {
  const conflict = conflictAt(puzzle, index);
  const { kind, proposal, stop, chunk, answer } = conflict;
  const nudge: Hint = [
    answer.hint ? { code: 'authored', values: { text: answer.hint } } : { code: 'each-side' },
  ];
  if (kind === 'broken') {
    const line = (diff(proposal ?? [], modelResolution(puzzle, index))[0]?.from ?? 0) + 1;
    return [[{ code: 'broken' }], nudge, [{ code: 'mend', values: { line } }]];
  }
  if (isChoice(kind) || kind === 'broken-tree')
    return [[{ code: FILE_ADVICE[kind] }], nudge, choiceFor(conflict, modelResolution(puzzle, index))];
  const changes = SIDES.flatMap((side) => changesOn(stop[side].branch, chunk.base, chunk[side]));
  const isRight = isProposalRight(puzzle, index);
  const decision: Hint = proposal ? [{ code: isRight === null ? 'approve-or-reject' : 'reject' }] : [];
  return [
    [{ code: chunk.base.length ? 'against-base' : 'empty-base' }, ...changes, ...deeperSide(stop, chunk)],
    nudge,
    isRight ? [{ code: 'approve' }] : [...decision, { code: shapeOf(answer) }],
  ];
}

const FILE_ADVICE: Record<ChoiceKind | 'broken-tree', FileAdvice> = {
  'broken-tree': 'broken-tree',
  'modify/delete': 'where-it-went',
  'rename/delete': 'where-it-went',
  'rename/rename': 'who-names-it',
  binary: 'who-shows-it',
  generated: 'from-manifest',
};

function choiceFor({ kind, answer: { edits } }: PlacedConflict, kept: Lines): Hint {
  if (edits) {
    const paths = edits.map(({ path }) => path).join(', ');
    return [{ code: kind === 'broken-tree' ? 'mend-files' : 'carry-edit', values: { paths } }];
  }
  if (kind === 'generated') return [{ code: 'regenerate' }];
  return kept.length
    ? kept.map((file) => ({ code: 'keep-file', values: { file } }))
    : [{ code: 'delete-file' }];
}

/** Sides that differ only in indentation would otherwise be described in the same words. */
function deeperSide(stop: Stop, { local, remote }: Versions): Hint {
  const unindented = (lines: Lines): Lines => lines.map((line) => line.trimStart());
  if (!sameLines(unindented(local), unindented(remote))) return [];
  const side = local.join('').length > remote.join('').length ? 'local' : 'remote';
  return [{ code: 'indented-deeper', values: { branch: stop[side].branch } }];
}

/** What one side did to the base, as exactly as it can be said in a few words. */
function changesOn(branch: string, base: Lines, side: Lines): Hint {
  if (!side.length) return [{ code: 'deleted-lines', values: { branch, count: base.length } }];
  const text = newestLine(base, side);
  const count = side.length - base.length;
  if (count > 0 && base.every((line) => side.includes(line)))
    return [{ code: text ? 'added-quoted' : 'added-lines', values: { branch, count, text } }];

  const edits = wordEdits(base, side);
  if (!edits.length) return [{ code: 'respaced', values: { branch } }];
  const isReadable = ({ from, to }: WordEdit): boolean =>
    isPhrase(from) && isPhrase(to) && /[\p{L}\d]/u.test(from + to);
  if (edits.length > MAX_LISTED || !edits.every(isReadable))
    return [
      {
        code: text ? 'rewrote-quoted' : 'rewrote',
        values: { branch, count: base.length, lines: side.length, text },
      },
    ];
  return edits.map(({ from, to, times }, index) => ({
    code: !from ? 'inserted' : to ? 'replaced' : 'removed',
    values: { branch, from, to, times, place: index ? 'later' : edits.length > 1 ? 'first' : 'only' },
  }));
}

/** The side's line with the most words that the base lacks. It is empty if no new line can be quoted. */
function newestLine(base: Lines, side: Lines): string {
  const known = new Set(wordsOf(base).map((word) => word.trim()));
  const novelty = (line: string): number =>
    wordsOf([line]).filter((word) => /[\p{L}\d]/u.test(word) && !known.has(word.trim())).length;
  const lines = side.filter((line) => !base.includes(line)).map((line) => line.trim());
  // A backtick would end the quotation, so a line with a template string is quoted in part.
  const parts = lines.flatMap((line) =>
    line.includes('`')
      ? line
          .split('`')
          .filter(novelty)
          .map((part) => `…${part}…`)
      : line,
  );
  return parts.filter(canQuote).sort((a, b) => novelty(b) - novelty(a))[0] ?? '';
}

/** The runs of words that changed. Two runs with only one word or mark between them count as one. */
function wordEdits(base: Lines, side: Lines): WordEdit[] {
  const [before, after] = [wordsOf(base), wordsOf(side)];
  const trimmed = (words: string[]): string[] => words.map((word) => word.trim());
  const hunks: Hunk[] = [];
  for (const hunk of diff(trimmed(before), trimmed(after))) {
    const last = hunks.at(-1);
    if (last && hunk.from - last.to <= 1)
      hunks[hunks.length - 1] = { ...last, to: hunk.to, afterTo: hunk.afterTo };
    else hunks.push(hunk);
  }
  const edits = new Map<string, WordEdit>();
  for (const hunk of hunks) {
    const from = before.slice(hunk.from, hunk.to).join('').trim();
    const to = after.slice(hunk.afterFrom, hunk.afterTo).join('').trim();
    const key = JSON.stringify([from, to]);
    edits.set(key, { from, to, times: (edits.get(key)?.times ?? 0) + 1 });
  }
  return [...edits.values()];
}

/** Numbers, names and single marks, each with the space before it. */
function wordsOf(lines: Lines): string[] {
  return lines.join('\n').match(/\s*(?:\d+(?:[._]\d+)*|[\p{L}\d_$]+|\S)/gu) ?? [];
}

/** A hint shows code between backticks, on one line. */
function canQuote(text: string): boolean {
  return text.length <= MAX_QUOTED && !/[`\n]/.test(text);
}

/** Whether a piece of a line reads as a whole, with every bracket and quote that it opens closed. */
function isPhrase(text: string): boolean {
  const inner = text.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|'[^']*'|"[^"]*"/, '');
  return canQuote(text) && (inner === text ? !/[()[\]{}'"]/.test(text) : isPhrase(inner));
}

function shapeOf(answer: Answer): Shape {
  if (isOpen(answer)) return 'any-pick';
  if (!answer.accepted.length) return 'no-pick';
  if (answer.accepted.some((pick) => pick === 'local' || pick === 'remote')) return 'one-side';
  return answer.accepted.length === 1 ? 'both-in-order' : 'both';
}
