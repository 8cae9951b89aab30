import { prove } from '@mergerace/server/packs/prove';
import { SIDES, VERSIONS } from '@mergerace/shared/merge/merge';
import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { conflictsAt, conflictsOf, isWhole } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { entryOf, linesOf } from '@mergerace/shared/puzzle/whole/files';
import { jobOn } from '@mergerace/shared/puzzle/whole/judge';
import { fateOf } from '@mergerace/shared/puzzle/whole/rebase';
import { treeAfter, treeOf } from '@mergerace/shared/puzzle/whole/trees';
import { describe, expect, it } from 'vitest';
import { blindAccuracy, builtIn, curatedAsDealt, oneFile, runChecks } from '../support/simulation.ts';

const LANGUAGES = ['javascript', 'python'];
const wholes = builtIn.curated.filter(isWhole);
const rebases = wholes.filter(({ operation }) => operation === 'rebase');
const conflicts = wholes.flatMap(conflictsOf);
const entries = wholes
  .flatMap(({ stops }) => stops.flatMap(({ files }) => files))
  .flatMap((file) => VERSIONS.flatMap((version) => entryOf(file, version) ?? []));

const shareOf = (items, test) => items.filter(test).length / items.length;
const having = (test) => (puzzle) => conflictsOf(puzzle).some(test);
const ofKind = (wanted) => having(({ kind }) => kind === wanted);
const withStop = (test) => (puzzle) => puzzle.stops.some((stop, at) => test(stop, at, puzzle));
const withFate = (fate) => withStop((stop, at, puzzle) => fateOf(stop, treeAfter(puzzle, at)) === fate);

function fateOfFile({ file, answer }) {
  if (answer.edits) return 'carried';
  return file.versions[answer.accepted[0]] ? 'kept' : 'deleted';
}

const whereFileIs = (fate) =>
  having((conflict) => conflict.kind === 'modify/delete' && fateOfFile(conflict) === fate);

describe('the curated whole merges', () => {
  it.each(LANGUAGES)('are at least 23 in %s', (language) => {
    expect(wholes.filter((puzzle) => languageOfPuzzle(puzzle) === language).length).toBeGreaterThanOrEqual(
      23,
    );
  });

  it.each([
    ['a modify/delete to keep', 4, whereFileIs('kept')],
    ['a modify/delete to delete', 4, whereFileIs('deleted')],
    ['a modify/delete to carry', 4, whereFileIs('carried')],
    ...['add/add', 'rename/rename', 'rename/delete', 'binary', 'generated'].map((kind) => [
      `a conflict of kind ${kind}`,
      4,
      ofKind(kind),
    ]),
    [
      'a rename with edits on both sides',
      4,
      having(({ kind, file }) => kind === 'content' && file.versions.base.path !== file.path),
    ],
    ['a fault in a file that merges cleanly', 6, ofKind('broken-tree')],
    [
      'several files to resolve or edit',
      18,
      withStop((_, at, puzzle) => {
        const files = conflictsAt(puzzle, at).flatMap(({ file, answer }) => [file, ...(answer.edits ?? [])]);
        return new Set(files.map(({ path }) => path)).size > 1;
      }),
    ],
  ])('have %s at least %i times, in both languages', (_, least, test) => {
    const found = wholes.filter(test);
    expect(found.length).toBeGreaterThanOrEqual(least);
    expect(new Set(found.map(languageOfPuzzle))).toEqual(new Set(LANGUAGES));
  });

  it('have four notebooks, and a merge of 20 files', () => {
    expect(wholes.filter(having(({ file }) => file.path.endsWith('.ipynb'))).length).toBeGreaterThanOrEqual(
      4,
    );
    expect(wholes.some(withStop(({ files }) => files.length >= 20))).toBe(true);
  });

  it('share no concept with a puzzle of one file, since a concept of their own deals them', () => {
    const taken = new Set(oneFile.flatMap(({ concepts }) => concepts));
    expect(wholes.flatMap(({ concepts }) => concepts).filter((concept) => taken.has(concept))).toEqual([]);
  });

  it('have lines that fit a panel, but for the hash in a lock file', () => {
    const long = entries.flatMap(linesOf).filter((line) => line.length > 60 && !line.includes('hash'));
    expect(long).toEqual([]);
  });

  it('give a hint for each conflict, and name branches, not sides, in a merge', () => {
    expect(conflicts.filter(({ answer }) => !answer.hint)).toEqual([]);
    const texts = wholes
      .filter(({ operation }) => operation === 'merge')
      .flatMap(({ key }) => key.answers.flatMap(({ why, hint }) => [why, hint]));
    expect(texts.filter((text) => /\b(local|remote|ours|theirs)\b/i.test(text))).toEqual([]);
  });

  // `pack check` proves them as written. Python is slow to run, so `npm run prove` swaps those.
  it.each(wholes.filter((puzzle) => puzzle.operation === 'merge' && languageOfPuzzle(puzzle) !== 'python'))(
    '$id is proven with its sides swapped',
    async (puzzle) => expect(await prove(swapSides(puzzle), runChecks)).toEqual([]),
  );
});

describe('the curated rebases', () => {
  it('are at least ten, of two, three and four commits', () => {
    expect(rebases.length).toBeGreaterThanOrEqual(10);
    expect(new Set(rebases.map(({ stops }) => stops.length))).toEqual(new Set([2, 3, 4]));
  });

  it.each([
    ['applies cleanly', withFate('applied')],
    ['becomes empty', withFate('empty')],
    ['meets a file conflict', having(({ kind }) => kind !== 'content')],
    [
      "meets the player's own resolution",
      (puzzle) =>
        conflictsOf(puzzle).some(({ chunk, index }) =>
          puzzle.key.answers
            .slice(0, index)
            .some(({ solutions }) => solutions[0]?.some((line) => chunk.local.includes(line))),
        ),
    ],
  ])('have a commit that %s, in both languages', (_, test) => {
    expect(new Set(rebases.filter(test).map(languageOfPuzzle))).toEqual(new Set(LANGUAGES));
  });

  it('let a stop be skipped just where its commit becomes empty', async () => {
    const skippable = [];
    for (const puzzle of rebases) {
      for (const [at, stop] of puzzle.stops.entries()) {
        if (!conflictsAt(puzzle, at).length) continue;
        const { passed } = await runChecks(jobOn(puzzle, at, treeOf(stop, 'local'), false));
        expect(passed, stop.remote.message).toBe(fateOf(stop, treeAfter(puzzle, at)) === 'empty');
        if (passed) skippable.push(stop);
      }
    }
    expect(skippable.length).toBeGreaterThanOrEqual(4);
  });
});

describe('without reading a whole merge', () => {
  const oneSided = conflicts
    .map((conflict) => ({
      ...conflict,
      sides: SIDES.filter((side) => conflict.answer.accepted.includes(side)),
    }))
    .filter(({ sides }) => sides.length === 1);
  const sizeOf = (file, side) => entryOf(file, side)?.content.length ?? 0;

  it.each(LANGUAGES)('no blind strategy gets over 38% of the keyed conflicts in %s', (language) => {
    const shares = blindAccuracy(curatedAsDealt(language, wholes));
    expect(Object.entries(shares).filter(([, share]) => share > 0.38)).toEqual([]);
  });

  it.each([
    ['local', ({ sides }) => sides[0] === 'local'],
    ['main', ({ stop, sides }) => stop[sides[0]].branch === 'main'],
    [
      'the longer file',
      ({ file, sides }) => SIDES.every((side) => sizeOf(file, sides[0]) >= sizeOf(file, side)),
    ],
    [
      'the longer message',
      ({ stop, sides }) => SIDES.every((side) => stop[sides[0]].message.length >= stop[side].message.length),
    ],
  ])('%s is right in 35% to 65% of the conflicts that one side wins', (_, wins) => {
    expect(shareOf(oneSided, wins)).toBeGreaterThanOrEqual(0.35);
    expect(shareOf(oneSided, wins)).toBeLessThanOrEqual(0.65);
  });

  it.each(['kept', 'deleted', 'carried'])(
    'a file that one side deleted is %s at most 40% of the time',
    (fate) => {
      const deletions = conflicts.filter(({ kind }) => kind.endsWith('/delete'));
      expect(shareOf(deletions, (conflict) => fateOfFile(conflict) === fate)).toBeLessThanOrEqual(0.4);
    },
  );
});
