import { type Lines, sameLines } from '../../merge/lines.ts';
import { otherSide, SIDES, type Side } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { depthOf } from '../indentation.ts';
import { namesIn } from '../lexing.ts';
import { isBlank, statements, without } from '../likeness.ts';
import type { Part, Version } from '../part.ts';
import { cutIntoPieces } from '../pieces.ts';
import { indentationMatters, spell } from '../spelling.ts';
import { combine, doubted, type Strategy } from '../strategy.ts';
import { misfiled } from './changelog.ts';

/** Git makes one chunk of changes that merely touch. This takes them apart and resolves each. */
export const lineMerge: Strategy = (chunk, { file, solve }) => {
  const pieces = cutIntoPieces(chunk);
  if (pieces.length < 2) return;
  const parts = pieces.map(solve);
  // Half of one side's rewrite seldom works with half of the other's.
  if (parts.some(({ strategy }) => strategy === 'larger-change')) return;

  const whole = combine(parts, 'line-merge', 'The sides changed different lines, so both changes fit.');
  const open = openBrackets(chunk.local);
  if (open === openBrackets(chunk.remote) && open !== openBrackets(whole.lines)) return;
  if (repeats(chunk, whole.lines)) return;
  const doubt =
    (file.language.kind !== 'prose' && file.kind !== 'changelog' && misplaced(pieces, file)) ||
    (file.kind === 'code' && entangled(pieces, file)) ||
    (file.kind === 'changelog' &&
      pieces.map((piece) => isBlank(piece.base) && misfiled(piece, file)).find(Boolean));
  return doubted(whole, doubt);
};

/** How many more brackets open than close. */
function openBrackets(lines: Lines): number {
  const text = lines.join('');
  return text.split(/[{(]/).length - text.split(/[})]/).length;
}

/** Whether a line of both sides stands more often than on either, because they put it in different places. */
function repeats({ local, remote }: Part, lines: Lines): boolean {
  const [ours, theirs] = [statements(local), statements(remote)];
  const shared = new Set(without(ours, without(ours, theirs)));
  return without(statements(lines), [...ours, ...without(theirs, ours)]).some((line) => shared.has(line));
}

/** A new line is placed by its neighbours, so it is adrift if the other side took one away or put it in another block. */
function misplaced(pieces: Part[], file: FileFacts): string | undefined {
  for (const [index, piece] of pieces.entries()) {
    for (const side of SIDES) {
      const other = otherSide(side);
      if (
        statements(piece[side]).length <= statements(piece.base).length ||
        sameLines(piece[side], piece[other])
      )
        continue;
      const unsettles = (beside?: Part) =>
        beside &&
        !isBlank(beside.base) &&
        !sameLines(beside[side], beside[other]) &&
        (beside.base.length !== beside[other].length ||
          (depthOf(beside.base) !== depthOf(beside[other]) && indentationMatters(file)));
      if (unsettles(pieces[index - 1]) || unsettles(pieces[index + 1]))
        return `But ${side} added lines next to some that ${other} removed or moved.`;
    }
  }
}

const EXIT = /^(?:return|throw|raise|break|continue)$/;
const OWN_OBJECT = /^\$?(?:this|self)$/;

/** Changes to neighbouring statements may each rely on what the other changed. */
function entangled(pieces: Part[], file: FileFacts): string | undefined {
  const changed = (side: Side) =>
    pieces.filter((piece) => {
      const code = (version: Version) => spell(file, piece, version, 'comments').flat();
      return !sameLines(code(side), code('base')) && !sameLines(code(side), code(otherSide(side)));
    });
  const changes = { local: changed('local'), remote: changed('remote') };
  const names = (side: Side) =>
    namesIn(changes[side].flatMap((piece) => [...file.tokens(piece, 'base'), ...file.tokens(piece, side)]));
  const theirs = names('remote');
  const name = [...names('local')].find((each) => theirs.has(each) && !OWN_OBJECT.test(each));
  // A piece that both changed was judged by the strategy that merged it.
  if (name && new Set([...changes.local, ...changes.remote]).size > 1)
    return `But both changes concern \`${name}\`.`;

  const exits = (piece: Part, version: Version) =>
    file
      .tokens(piece, version)
      .flat()
      .filter(({ text }) => EXIT.test(text)).length;
  const leaver = SIDES.find((side) => {
    const exit = changes[side].find((piece) => exits(piece, side) > exits(piece, 'base'));
    return (
      exit &&
      changes[otherSide(side)].some(
        (piece) => !piece.base.length && pieces.indexOf(piece) > pieces.indexOf(exit),
      )
    );
  });
  return leaver && `But ${leaver} added a way out that skips new lines of ${otherSide(leaver)}.`;
}
