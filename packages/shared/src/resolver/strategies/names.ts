import type { Lines } from '../../merge/lines.ts';
import { otherSide, SIDES, type Side } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { depthOf } from '../indentation.ts';
import { isName, namesIn, type Token } from '../lexing.ts';
import { isBlank, without } from '../likeness.ts';
import type { Part, Version } from '../part.ts';
import { findRenames } from '../renames.ts';
import { combine, doubted, eitherWay, type Strategy } from '../strategy.ts';

/** Repeats one side's rename on the other's lines, and merges what still differs. */
export const followRename = eitherWay((chunk, side, other, { file, solve }) => {
  if (file.kind !== 'code') return;
  const [before, theirs] = [file.tokens(chunk, 'base'), file.tokens(chunk, other)];
  const kept = namesIn(file.tokens(chunk, side));
  const lost = [...namesIn(theirs)].filter((name) => !kept.has(name));
  if (!lost.length) return;
  // A rename may be limited to this chunk, while the rest of the file still uses the old name.
  const renames = findRenames([chunk], side, file.tokens);
  for (const name of namesIn([...before, ...theirs])) {
    const rename = file.renames[side]().get(name);
    if (rename) renames.set(name, rename);
  }
  const applied = lost.filter((name) => renames.has(name));
  const old = applied.find((name) => !file.renames[other]().has(name));
  if (!old) return;

  const renamed = (version: Version): Lines =>
    file.rewrite(chunk, version, (token) => (isName(token) && renames.get(token.text)?.to) || token.text);
  const rest = solve({ ...chunk, base: renamed('base'), [other]: renamed(other) });
  const reason = `As ${side} renamed \`${old}\` to \`${renames.get(old)?.to}\`, the lines of ${other} take the new name.`;

  const bindings = (lines: Token[][], name: string) =>
    lines.flat().filter(({ text, role }) => text === name && role === 'declared').length;
  const doubt = (name: string): string | false => {
    const { to = '', atDeclaration } = renames.get(name) ?? {};
    if (file.needed[other]().has(to) || namesIn(theirs).has(to))
      return `But ${other} has a \`${to}\` of its own.`;
    if (bindings(theirs, name) > bindings(before, name))
      return `But ${other} declares a \`${name}\` of its own.`;
    return !atDeclaration && `But \`${to}\` may be another thing, and no new name.`;
  };
  return doubted(combine([rest], 'follow-rename', reason), applied.map(doubt).find(Boolean));
});

/** The edit is made where the other side put the code. */
export const followMove: Strategy = (chunk, { file }) => {
  const move = file.moves().get(chunk);
  if (move?.destination.kind !== 'chunk') return;
  const { side, lines, origin } = move;
  return doubted(
    {
      strategy: 'follow-move',
      lines,
      reason: `As ${side} moved these lines within the file, the edit of ${otherSide(side)} is made in their new place.`,
    },
    file.kind === 'code' &&
      !outerDeclarations(origin, 'base', file).length &&
      'But they declare nothing, and may mean something else there.',
  );
};

/** What the least indented lines declare. */
function outerDeclarations(chunk: Part, version: Version, file: FileFacts): string[] {
  const depth = depthOf(chunk[version]);
  return file.tokens(chunk, version).flatMap((tokens) => {
    const first = (tokens[0]?.column ?? 0) <= depth && tokens.find(({ role }) => role === 'declared');
    return first ? [first.text] : [];
  });
}

/** Keeps a declaration that the other side would lose while the context still depends on it. */
export const nameInUse = eitherWay((chunk, side, other, { file }) => {
  if (file.kind !== 'code' || isBlank(chunk.base)) return;
  // An indented declaration may be another scope's name.
  if (depthOf(chunk[side]) > 0 && !isBlank(chunk[other])) return;
  const onlyIn = (one: Side): string | undefined => {
    const known = namesIn(file.tokens(chunk, otherSide(one)));
    return outerDeclarations(chunk, one, file).find(
      (name) => !known.has(name) && file.neededInContext[one]().has(name),
    );
  };
  const name = onlyIn(side);
  if (!name || onlyIn(other)) return;
  return {
    strategy: 'name-in-use',
    lines: chunk[side],
    reason: `The rest of the file uses \`${name}\`, which only ${side} declares. Dropping ${other} is a guess.`,
    guess: true,
  };
});

/** Says so if a resolution loses a declaration that one side kept, and has begun to use more. */
export function lostDeclaration(chunk: Part, file: FileFacts): string | undefined {
  if (file.kind !== 'code') return undefined;
  for (const side of SIDES) {
    const gone = otherSide(side);
    const declared = (version: Version) => namesIn(file.tokens(chunk, version), 'declared');
    const kept = declared(side);
    const name = without([...declared('base')], [...declared(gone)]).find(
      (each) => kept.has(each) && file.needed[side]().has(each) && !file.renames[gone]().has(each),
    );
    if (name && !file.moves().has(chunk))
      return `But ${gone} removed \`${name}\`, which ${side} has begun to use more.`;
  }
}
