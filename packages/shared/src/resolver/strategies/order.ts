import type { Lines } from '../../merge/lines.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import { depthOf } from '../indentation.ts';
import { isBlank } from '../likeness.ts';
import type { Strategy } from '../strategy.ts';
import { namesAssigned, namesDeclared, namesUsed, withoutComments } from '../syntax.ts';

/** Longer additions are usually whole functions or tests, which share no variables. */
const MAX_LINES = 8;

const GUARD = /^\s*(?:if|unless)\s*(\(.*\)|.*[:{])\s*\{?\s*(?:return|throw|raise|continue|break)\b/;
const EXISTENCE = /\b(?:null|nil|None|undefined|typeof)\b|(?:!|not )\w+[):]/;
const LIMIT = /\b(?:min|max|clamp|round|floor|ceil|trunc|toFixed)\(|^\s*if\b.* = \d+;?$/;
const KEYWORDS = new Set(
  'if unless not and or in is null nil None undefined true false typeof return'.split(' '),
);

/** Says why `first` has to run before `second`. */
type Rule = (first: Lines, second: Lines) => string | undefined;

function firstIn(
  names: Iterable<string>,
  others: ReadonlySet<string>,
  except?: ReadonlySet<string>,
): string | undefined {
  return [...names].find((name) => others.has(name) && !except?.has(name) && !KEYWORDS.has(name));
}

const declares: Rule = (first, second) => {
  const name = firstIn(namesDeclared(first), namesUsed(second), namesDeclared(second));
  return name && `it declares \`${name}\`, which the other uses`;
};

const prepares: Rule = (first, second) => {
  const name = firstIn(namesAssigned(first), namesUsed(second), namesAssigned(second));
  return name && `it sets \`${name}\`, which the other reads`;
};

const guards: Rule = (first, second) => {
  const condition = withoutComments(first).join(' ').match(GUARD)?.[1] ?? '';
  const name = firstIn(namesUsed([condition]), namesUsed(second));
  return name && `it checks \`${name}\` before the other uses it`;
};

const guardsExistence: Rule = (first, second) =>
  EXISTENCE.test(first.join(' ')) ? guards(first, second) : undefined;

const isLimitedBy: Rule = (first, second) => {
  const name = firstIn(namesAssigned(first), namesAssigned(second.filter((line) => LIMIT.test(line))));
  return name && `the other rounds or limits \`${name}\`, which has to come last`;
};

/** Orders two additions by the first rule that holds one way round and not the other. */
export const dependencyOrder: Strategy = (chunk, { file }) => {
  if (file.kind !== 'code' || !isBlank(chunk.base) || depthOf(chunk.local) !== depthOf(chunk.remote)) return;
  if (SIDES.some((side) => chunk[side].length > MAX_LINES)) return;
  for (const rule of [declares, guardsExistence, prepares, guards, isLimitedBy]) {
    for (const side of SIDES) {
      const [first, second] = [chunk[side], chunk[otherSide(side)]];
      const why = rule(first, second);
      if (!why || rule(second, first)) continue;
      return {
        strategy: 'dependency-order',
        lines: [...first, ...second],
        reason: `Both stay, ${side} first: ${why}.`,
      };
    }
  }
};
