import { otherSide, SIDES } from '../../merge/merge.ts';
import { namesDeclared, namesUsed } from '../names.ts';
import type { Strategy } from '../strategy.ts';

export const declaredFirst: Strategy = (chunk) => {
  if (chunk.base.length) return undefined;
  for (const side of SIDES) {
    const other = chunk[otherSide(side)];
    const [name] = [...namesDeclared(chunk[side])].filter(
      (name) => namesUsed(other).has(name) && !namesDeclared(other).has(name),
    );
    if (name)
      return {
        strategy: 'declared-first',
        lines: [...chunk[side], ...other],
        reason: `Both stay, ${side} first: it declares \`${name}\`, which the other uses.`,
      };
  }
  return undefined;
};

export const nameInUse: Strategy = (chunk, file) => {
  if (!chunk.base.length) return undefined;
  for (const side of SIDES) {
    const other = namesUsed(chunk[otherSide(side)]);
    const name = [...namesDeclared(chunk[side])].find(
      (name) => file.contextNames.has(name) && !other.has(name),
    );
    if (name)
      return {
        strategy: 'name-in-use',
        lines: chunk[side],
        reason: `The rest of the file uses \`${name}\`, which only ${side} declares.`,
      };
  }
  return undefined;
};
