// An edit of a file that the other side deleted, made again where that side put the code.

import { diff, type Hunk } from '@mergerace/shared/merge/diff';
import { indentOf, type Lines, toLines } from '@mergerace/shared/merge/lines';
import { withoutByteOrderMark, writerFor } from '@mergerace/shared/resolver/layout';
import { type AddedLines, findMove, type Place } from '../../repository/moved-code.ts';

const CONTEXT_LINES = 3;
/** How many lines above and below an edit have to match, in the order in which that is tried. */
const CONTEXTS = [3, 2, 1].flatMap((size): [number, number][] => [
  [size, size],
  [size, 0],
  [0, size],
]);

export interface Carried {
  places: Place[];
  /** The new text of each of those files. It is absent unless every part of the edit has one sure place. */
  texts?: Map<string, string>;
}

interface Replacement {
  from: number;
  to: number;
  lines: Lines;
}

const linesOf = (text: string): string[] => toLines(withoutByteOrderMark(text));

/** `read` gives the text of a file that may be changed. */
export async function carryEdit(
  path: string,
  texts: { base: string; edited: string },
  added: AddedLines,
  read: (path: string) => Promise<string | undefined>,
): Promise<Carried> {
  const [base, edited] = [linesOf(texts.base), linesOf(texts.edited)];
  const hunks = diff(base, edited);
  const moves = hunks.flatMap((hunk) => {
    const around = base.slice(Math.max(hunk.from - CONTEXT_LINES, 0), hunk.to + CONTEXT_LINES);
    const place = [base.slice(hunk.from, hunk.to), around, base]
      .map((lines) => findMove(lines, path, added))
      .find(Boolean);
    return place ? [{ hunk, place }] : [];
  });
  const byFile = Map.groupBy(moves, ({ place }) => place.path);
  const places = [...byFile.values()].flatMap((same) => same[0]?.place ?? []);
  if (!moves.length || moves.length < hunks.length) return { places };

  const carried = new Map<string, string>();
  for (const [target, same] of byFile) {
    const text = await read(target);
    if (text === undefined) return { places };
    const lines = linesOf(text);
    const replacements = same.flatMap(({ hunk }) => locate(hunk, base, edited, lines) ?? []);
    if (replacements.length < same.length) return { places };
    let end = lines.length;
    for (const { from, to, lines: replacing } of replacements.sort((a, b) => b.from - a.from)) {
      if (to > end) return { places };
      lines.splice(from, to - from, ...replacing);
      end = from;
    }
    carried.set(target, writerFor({ base: text, local: text, remote: text })(lines));
  }
  return { places, texts: carried };
}

/** The one place in `target` that has the hunk's old lines, and its new lines as they are indented there. */
function locate(hunk: Hunk, base: Lines, edited: Lines, target: Lines): Replacement | undefined {
  const startsOf = (sought: Lines, within: Lines): number[] =>
    [...within.keys()].filter((at) =>
      sought.every((line, index) => line.trim() === within[at + index]?.trim()),
    );
  for (const [above, below] of [...CONTEXTS, [0, 0] as const]) {
    const start = Math.max(hunk.from - above, 0);
    const sought = base.slice(start, hunk.to + below);
    const anchor = sought.findIndex((line) => /\w/.test(line));
    // Lines that stood twice in the old file may have been found in the wrong function.
    if (anchor < 0 || startsOf(sought, base).length > 1) continue;
    const [at, other] = startsOf(sought, target);
    if (at === undefined || other !== undefined) continue;

    const [was, is] = [indentOf(sought[anchor] ?? ''), indentOf(target[at + anchor] ?? '')];
    const shift = (line: string): string => {
      if (!line.trim()) return line;
      if (is.endsWith(was)) return is.slice(0, is.length - was.length) + line;
      return line.slice(Math.min(Math.max(was.length - is.length, 0), indentOf(line).length));
    };
    // The code was indented in another way, such as with tabs.
    if (
      !sought.every(
        (line, index) => !line.trim() || indentOf(shift(line)) === indentOf(target[at + index] ?? ''),
      )
    )
      continue;
    const from = at + hunk.from - start;
    return {
      from,
      to: from + hunk.to - hunk.from,
      lines: edited.slice(hunk.afterFrom, hunk.afterTo).map(shift),
    };
  }
  return undefined;
}
