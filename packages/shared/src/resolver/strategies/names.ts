import { indentOf } from '../../merge/lines.ts';
import { otherSide, type Side } from '../../merge/merge.ts';
import { isBlank } from '../likeness.ts';
import { findRenames } from '../renames.ts';
import { combine, eitherWay } from '../strategy.ts';
import { namesDeclared, namesUsed, replaceNames } from '../syntax.ts';

/** Repeats one side's rename on the other's lines, and merges what still differs. */
export const followRename = eitherWay((chunk, side, other, { file, solve }) => {
  if (file.kind !== 'code') return;
  const kept = namesUsed(chunk[side]);
  const lost = [...namesUsed(chunk[other])].filter((name) => !kept.has(name));
  if (!lost.length) return;
  // A rename may be limited to this chunk, while the rest of the file still uses the old name.
  const renames = findRenames([{ kind: 'chunk', ...chunk }], side);
  for (const name of namesUsed([...chunk.base, ...chunk[other]])) {
    const now = file.renames[side]().get(name);
    if (now) renames.set(name, now);
  }
  const old = lost.find((name) => renames.has(name) && !file.renames[other]().has(name));
  if (!old) return;
  const rest = solve({
    ...chunk,
    base: replaceNames(chunk.base, renames),
    [other]: replaceNames(chunk[other], renames),
  });
  const reason = `As ${side} renamed \`${old}\` to \`${renames.get(old)}\`, the lines of ${other} take the new name.`;
  return combine([rest], 'follow-rename', reason);
});

/** Keeps a declaration that the other side would lose while the context still depends on it. */
export const nameInUse = eitherWay((chunk, side, other, { file }) => {
  if (file.kind !== 'code' || isBlank(chunk.base)) return;
  const onlyIn = (one: Side): string | undefined => {
    const known = namesUsed(chunk[otherSide(one)]);
    // An indented declaration may be another scope's name.
    const declared = namesDeclared(chunk[one].filter((line) => !indentOf(line)));
    return [...declared].find((name) => !known.has(name) && file.needed[one]().has(name));
  };
  const name = onlyIn(side);
  if (!name || onlyIn(other)) return;
  return {
    strategy: 'name-in-use',
    lines: chunk[side],
    reason: `The rest of the file uses \`${name}\`, which only ${side} declares.`,
  };
});
