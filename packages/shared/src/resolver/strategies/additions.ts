import type { Lines } from '../../merge/lines.ts';
import type { Side } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { depthOf } from '../indentation.ts';
import { keyOf } from '../keys.ts';
import { namesIn } from '../lexing.ts';
import { isBlank, overlap, statements, without } from '../likeness.ts';
import type { Part } from '../part.ts';
import { isSorted } from '../sorting.ts';
import { combine, doubted, type Proposal, type Strategy } from '../strategy.ts';
import { wordsOf } from '../tokens.ts';
import { busierSide } from './sides.ts';

const SAME_LINES = 0.5;
const SAME_WORDS = 0.85;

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
export const sameAddition: Strategy = (chunk, { file }) => {
  const { base, local, remote } = chunk;
  if (!isBlank(base)) return;
  const [localWords, remoteWords] = [wordsOf(local), wordsOf(remote)];
  const declared = outerNames(chunk, 'remote', file);
  const alike =
    overlap(statements(local), statements(remote)) >= SAME_LINES ||
    overlap(localWords, remoteWords) >= SAME_WORDS ||
    [...outerNames(chunk, 'local', file)].some((name) => declared.has(name));
  return alike ? oneAddition(chunk, file) : undefined;
};

export function oneAddition(chunk: Part, file: FileFacts): Proposal {
  const side = busierSide(chunk, file);
  return {
    strategy: 'same-addition',
    lines: chunk[side],
    reason: `Both sides added much the same thing, and once is enough. Keeping ${side} is a guess.`,
    guess: true,
  };
}

function outerNames(chunk: Part, side: Side, file: FileFacts): Set<string> {
  const depth = depthOf(chunk[side]);
  const outer = file.tokens(chunk, side).filter(([first]) => first?.column === depth);
  // A line such as `} catch (e) {` goes on with a statement, and binds names only within it.
  const declaring = outer.filter(([first]) => first?.text !== '}');
  return namesIn(declaring.map((tokens) => tokens.filter(({ role }) => role === 'declared').slice(0, 1)));
}

export const sortedAdditions: Strategy = ({ base, local, remote }, { file, above, below }) => {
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
  return doubted(
    {
      strategy: 'sorted-additions',
      lines,
      reason: 'Each side added to a sorted list, so both stay, in its order.',
    },
    orderDoubt([...local, ...remote], file),
  );
};

export const independentAdditions: Strategy = (chunk, { file }) => {
  const { base, local, remote } = chunk;
  if (!isBlank(base)) return;
  const repeats = without(statements(local), statements(remote)).length < statements(local).length;
  return doubted(
    {
      strategy: 'independent-additions',
      // Lines that start deeper finish the block above, and have to stay next to it.
      lines: depthOf(remote) > depthOf(local) ? [...remote, ...local] : [...local, ...remote],
      reason: 'Each side added something of its own here, so both stay.',
    },
    orderDoubt([...local, ...remote], file) || (repeats && 'But they have lines in common.'),
  );
};

/**
 * What has no order is merged by name, and so does not come this far. That leaves plain lists such as a
 * .gitignore, where only a line that opens with `!` depends on its place.
 */
function orderDoubt(lines: Lines, { kind, structure }: FileFacts): string | false {
  const isPlainList =
    kind === 'data' && !structure && lines.every((line) => !keyOf(line) && !/^\s*[![<]/.test(line));
  return !isPlainList && 'But order may matter here, and theirs is a guess.';
}
