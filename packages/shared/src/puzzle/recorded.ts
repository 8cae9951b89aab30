import { sameSyntax } from '../languages/same-syntax.ts';
import { type Lines, toText } from '../merge/lines.ts';
import { applyPick, PICKS } from '../merge/resolution.ts';
import { conflictAt, type Puzzle } from './puzzle.ts';
import { mayBeSame, type ParserFor } from './recognise.ts';
import { fileWith, modelFile, modelResolution } from './solution.ts';
import type { Verdict } from './verdict.ts';
import { sameButForWhitespace } from './whitespace.ts';

export const RECORDED_CHECK = 'matches what was committed';
export const AS_RECORDED: Verdict = { passed: true, checks: [{ name: RECORDED_CHECK }] };

export function notAsRecorded(actual = 'something else'): Verdict {
  return {
    passed: false,
    checks: [{ name: RECORDED_CHECK, failure: { expected: 'the committed resolution', actual } }],
  };
}

/** The verdict of a puzzle with no checks. It quotes nothing, as the player may get to try again. */
export function compareWithRecorded(path: string, lines: Lines, recorded: Lines): Verdict {
  if (sameButForWhitespace(path, lines, recorded)) return AS_RECORDED;

  const unindented = (text: Lines): Lines => text.map((line) => line.trimStart());
  return sameButForWhitespace(path, unindented(lines), unindented(recorded))
    ? notAsRecorded('the same lines, indented differently')
    : notAsRecorded();
}

/**
 * Whether a whole file is the committed program in another layout, or with other comments. If a wrong pick in one of
 * the conflicts at `indexes` is that too, the conflict is about layout or comments, and only the text can decide.
 */
export async function hasRecordedSyntax(
  puzzle: Puzzle,
  file: Lines,
  indexes: readonly number[],
  parserFor?: ParserFor,
): Promise<boolean> {
  const merged = conflictAt(puzzle, indexes[0] ?? 0).file;
  const { path } = merged;
  const recorded = toText(modelFile(puzzle, merged));
  const parse = mayBeSame(toText(file), recorded) && (await parserFor?.(path));
  if (!parse) return false;
  const tree = parse(recorded);
  const isSame = (lines: Lines): boolean => sameSyntax(parse(toText(lines)), tree) ?? false;
  const hidesWrongPick = (index: number): boolean => {
    const { chunk } = conflictAt(puzzle, index);
    return PICKS.map((pick) => applyPick(chunk, pick))
      .filter((lines) => !sameButForWhitespace(path, lines, modelResolution(puzzle, index)))
      .some((lines) => isSame(fileWith(puzzle, index, lines).file));
  };
  return isSame(file) && !indexes.some(hidesWrongPick);
}
