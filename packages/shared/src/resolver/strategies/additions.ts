import { indentOf, type Lines } from '../../merge/lines.ts';
import { depthOf } from '../indentation.ts';
import { isBlank, overlap, statements } from '../likeness.ts';
import { isSorted } from '../sorting.ts';
import { combine, type Strategy } from '../strategy.ts';
import { namesDeclared } from '../syntax.ts';
import { wordsOf } from '../tokens.ts';

const SAME_LINES = 0.5;
const SAME_WORDS = 0.85;
const LOCAL_ADVANTAGE = 1.2;

/** Both sides opened the same section of a document or a setting, and filled it differently. */
export const sharedHeading: Strategy = (
  { base, local: [heading, ...local], remote: [other, ...remote] },
  { file, solve },
) => {
  if (
    !isBlank(base) ||
    file.kind === 'code' ||
    !heading ||
    heading !== other ||
    !/^#+ |^\[.*\]$|:$/.test(heading)
  )
    return;
  const whole = combine(
    [solve({ base: [], local, remote })],
    'shared-heading',
    'Both sides added this heading, so it stands once, over the lines of both.',
  );
  return { ...whole, lines: [heading, ...whole.lines] };
};

/** Both sides added nearly the same lines, as after a cherry-pick that one side went on to edit. */
export const sameAddition: Strategy = ({ base, local, remote }) => {
  if (!isBlank(base)) return;
  const [localWords, remoteWords] = [wordsOf(local), wordsOf(remote)];
  const declared = outerNames(remote);
  const alike =
    overlap(statements(local), statements(remote)) >= SAME_LINES ||
    overlap(localWords, remoteWords) >= SAME_WORDS ||
    [...outerNames(local)].some((name) => declared.has(name));
  if (!alike) return;
  const side = remoteWords.length > LOCAL_ADVANTAGE * localWords.length ? 'remote' : 'local';
  return {
    strategy: 'same-addition',
    lines: { local, remote }[side],
    reason: `Both sides added much the same thing, and once is enough: ${side} stays.`,
  };
};

function outerNames(lines: Lines): Set<string> {
  const depth = depthOf(lines);
  return namesDeclared(lines.filter((line) => indentOf(line).length <= depth));
}

export const sortedAdditions: Strategy = ({ base, local, remote }, { above, below }) => {
  if (base.length) return;
  // Statements that happen to be in alphabetical order are no list.
  const sibling = (line: string) =>
    /\w/.test(line) && !/[;=(]/.test(line) && depthOf([line]) === depthOf(local);
  const [before, after] = [above.slice(-4).filter(sibling), below.slice(0, 4).filter(sibling)];
  const fits = (lines: Lines) => lines.every(sibling) && isSorted([...before, ...lines, ...after]);
  const lines = [
    [...local, ...remote],
    [...remote, ...local],
  ].find(fits);
  if (!lines || before.length + after.length < 3) return;
  return {
    strategy: 'sorted-additions',
    lines,
    reason: 'Each side added to a sorted list, so both stay, in its order.',
  };
};

export const independentAdditions: Strategy = ({ base, local, remote }) => {
  if (!isBlank(base)) return;
  return {
    strategy: 'independent-additions',
    // Lines that start deeper finish the block above, and have to stay next to it.
    lines: depthOf(remote) > depthOf(local) ? [...remote, ...local] : [...local, ...remote],
    reason: 'Each side added something of its own here, so both stay.',
  };
};
