import { sameLines } from '../../merge/lines.ts';
import type { Side } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { depthOf, followIndent } from '../indentation.ts';
import type { Token } from '../lexing.ts';
import { isBlank, unformatted } from '../likeness.ts';
import type { Part, Version } from '../part.ts';
import { type Ignored, indentationMatters, spell } from '../spelling.ts';
import { combine, doubted, eitherWay, type Strategy } from '../strategy.ts';

function isAlike(chunk: Part, one: Version, other: Version, ignored: Ignored, file: FileFacts): boolean {
  // Most texts differ plainly, which shows without reading their tokens.
  if (ignored !== 'comments' && unformatted(chunk[one]) !== unformatted(chunk[other])) return false;
  return sameLines(spell(file, chunk, one, ignored).flat(), spell(file, chunk, other, ignored).flat());
}

/** Takes one side where the other, but for what is ignored, equals it or the base. */
function overruling(ignored: Ignored, strategy: 'whitespace-only' | 'format-only', lost: string): Strategy {
  return eitherWay((chunk, side, other, { file }) => {
    const model = (['base', side] as const).find((version) => isAlike(chunk, version, other, ignored, file));
    if (!model) return;
    const lines = followIndent(chunk[side], chunk.base, chunk[side], chunk[other]);
    return doubted(
      { strategy, lines, reason: `Taking ${side} loses nothing of ${other} but ${lost}.` },
      indentationMatters(file) &&
        shiftsClash(chunk, side, other, model) &&
        'But indentation has meaning here, and the sides disagree on it.',
    );
  });
}

const SIMPLE_STRING = /^(\w*)(["'])([^"'\n]*)\2$/;

/** Repeats one side's change of quotes on the other's lines, and merges what still differs. */
export const followQuotes = eitherWay((chunk, side, other, { file, solve }) => {
  if (!file.structure?.eitherQuote || !chunk.base.some((line) => /["']/.test(line))) return;
  if (!file.source[side]()) return;
  const partsOf = ({ role, text }: Token) => (role === 'string' && text.match(SIMPLE_STRING)) || undefined;
  const strings = (version: Version) =>
    file
      .tokens(chunk, version)
      .flat()
      .map(partsOf)
      .filter((parts) => parts !== undefined);
  const [quote, another] = new Set(strings(side).map((parts) => parts[2]));
  const contents = new Set(strings(side).map((parts) => parts[3]));
  if (!quote || another || !strings('base').some((parts) => parts[2] !== quote && contents.has(parts[3])))
    return;

  // A string inside an f-string needs the other kind of quote.
  const opensFormat = ({ role, text }: Token) => role === 'string' && /^r?fr?["'][^"']*$/i.test(text);
  if (file.tokens(chunk, other).flat().some(opensFormat)) return;

  const requoted = (version: Version) =>
    file.rewrite(chunk, version, (token) =>
      partsOf(token) ? token.text.replace(SIMPLE_STRING, `$1${quote}$3${quote}`) : token.text,
    );
  const rest = solve({ ...chunk, base: requoted('base'), [other]: requoted(other) });
  return combine(
    [rest],
    'format-only',
    `As ${side} changed the kind of quotes, the lines of ${other} take them too.`,
  );
});

/** One side's shift of a block can be repeated on the other's lines only if they are all within that block. */
function shiftsClash(chunk: Part, side: Side, other: Side, model: Version): boolean {
  const [from, to] = [depthOf(chunk[model]), depthOf(chunk[other])];
  if (Number.isNaN(from) || from === to || isBlank(chunk[side])) return false;
  return (
    model === side || depthOf(chunk[side]) !== from || chunk[side].some((line) => depthOf([line]) < from)
  );
}

export const whitespaceOnly = overruling('spacing', 'whitespace-only', 'spacing');

export const formatOnly = overruling('format', 'format-only', 'commas or semicolons that mean nothing');

export const commentOnly = eitherWay((chunk, side, other, { file }) => {
  // Comments that were added beside new code can stay.
  if (!chunk.base.length) return;
  if (!isAlike(chunk, other, 'base', 'comments', file) || isAlike(chunk, side, 'base', 'comments', file))
    return;
  return {
    strategy: 'comment-only',
    lines: chunk[side],
    reason: `Only ${side} changed the code. Dropping what ${other} did to a comment is a guess.`,
    guess: true,
  };
});

/** Deleting a comment is no reason to lose the code that the other side wrote in its place. */
export const deletedComment: Strategy = (chunk, input) =>
  [chunk.local, chunk.remote].some(isBlank) && !spell(input.file, chunk, 'base', 'comments').flat().length
    ? commentOnly(chunk, input)
    : undefined;
