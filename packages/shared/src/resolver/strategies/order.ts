import { otherSide, SIDES } from '../../merge/merge.ts';
import { depthOf } from '../indentation.ts';
import { namesIn, plainTokens, type Token } from '../lexing.ts';
import { isBlank } from '../likeness.ts';
import type { Strategy } from '../strategy.ts';

/** Longer additions are usually whole functions or tests, which share no variables. */
const MAX_LINES = 8;

const GUARD = /^\s*(?:if|unless)\s*(\(.*\)|.*[:{])\s*\{?\s*(?:return|throw|raise|continue|break)\b/;
const EXISTENCE = /\b(?:null|nil|None|undefined|typeof)\b|(?:!|not )\w+[):]/;
const LIMIT = /\b(?:min|max|clamp|round|floor|ceil|trunc|toFixed)\(|^\s*if\b.* = \d+;?$/;
const KEYWORDS = new Set(
  'if unless not and or in is null nil None undefined true false typeof return'.split(' '),
);

/** Says why `first` has to run before `second`. */
type Rule = (first: Token[][], second: Token[][]) => string | undefined;

const assigned = (lines: Token[][]) =>
  new Set([...namesIn(lines, 'assigned'), ...namesIn(lines, 'declared')]);

/** The code, spaced as it was written. */
function textOf(lines: Token[][]): string {
  const pad = (text: string, { column, text: next }: Token) => text.padEnd(column) + next;
  return lines.map((tokens) => tokens.filter(({ role }) => role !== 'comment').reduce(pad, '')).join(' ');
}

function firstIn(
  names: Iterable<string>,
  others: ReadonlySet<string>,
  except?: ReadonlySet<string>,
): string | undefined {
  return [...names].find((name) => others.has(name) && !except?.has(name) && !KEYWORDS.has(name));
}

const declares: Rule = (first, second) => {
  const name = firstIn(namesIn(first, 'declared'), namesIn(second), namesIn(second, 'declared'));
  return name && `it declares \`${name}\`, which the other uses`;
};

const prepares: Rule = (first, second) => {
  const name = firstIn(assigned(first), namesIn(second), assigned(second));
  return name && `it sets \`${name}\`, which the other reads`;
};

const guards: Rule = (first, second) => {
  const condition = textOf(first).match(GUARD)?.[1] ?? '';
  const name = firstIn(namesIn([plainTokens(condition)]), namesIn(second));
  return name && `it checks \`${name}\` before the other uses it`;
};

const guardsExistence: Rule = (first, second) =>
  EXISTENCE.test(textOf(first)) ? guards(first, second) : undefined;

const isLimitedBy: Rule = (first, second) => {
  const name = firstIn(assigned(first), assigned(second.filter((line) => LIMIT.test(textOf([line])))));
  return name && `the other rounds or limits \`${name}\`, which has to come last`;
};

/** Orders two additions by the first rule that holds one way round and not the other. */
export const dependencyOrder: Strategy = (chunk, { file }) => {
  if (file.kind !== 'code' || !isBlank(chunk.base) || depthOf(chunk.local) !== depthOf(chunk.remote)) return;
  if (SIDES.some((side) => chunk[side].length > MAX_LINES)) return;
  for (const rule of [declares, guardsExistence, prepares, guards, isLimitedBy]) {
    for (const side of SIDES) {
      const [first, second] = [file.tokens(chunk, side), file.tokens(chunk, otherSide(side))];
      const why = rule(first, second);
      if (!why || rule(second, first)) continue;
      return {
        strategy: 'dependency-order',
        lines: [...chunk[side], ...chunk[otherSide(side)]],
        guess: true,
        reason: `Both stay, ${side} first: ${why}. The order is a guess.`,
      };
    }
  }
};
