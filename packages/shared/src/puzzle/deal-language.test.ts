import { expect, it } from 'vitest';
import { Dealer, inLanguage } from './deal.ts';
import { counterpartsOf, languageOfPuzzle } from './deal-language.ts';

const puzzle = (id, path, tier = 1) => ({ id, tier, operation: 'rebase', stops: [{ files: [{ path }] }] });
const idsOf = (puzzles) => puzzles?.map(({ id }) => id);

it.each([
  ['a', 'src/a.mjs', 'javascript'],
  ['a', 'ui/A.tsx', 'typescript'],
  ['py-a', 'a.js', 'javascript'],
  ['a', 'main.go', 'go'],
  ['a', 'app/pom.xml', 'java'],
  ['a', 'requirements-dev.txt', 'python'],
  ['py-a', 'CHANGELOG.md', 'python'],
  ['a', 'CHANGELOG.md', undefined],
])('the puzzle %s in %s is in %s', (id, path, language) => {
  expect(languageOfPuzzle(puzzle(id, path))).toBe(language);
});

it('a list of puzzles has counterparts in a language only if each has one or needs none', () => {
  const puzzles = [puzzle('a', 'a.js'), puzzle('b', 'b.md'), puzzle('c', 'c.js'), puzzle('py-a', 'a.py')];
  expect(idsOf(counterpartsOf(['b', 'a'], puzzles, 'python'))).toEqual(['b', 'py-a']);
  expect(idsOf(counterpartsOf(['a', 'c'], puzzles, 'javascript'))).toEqual(['a', 'c']);
  expect(counterpartsOf(['a', 'c'], puzzles, 'python')).toBeUndefined();
});

it('a language without snippets deals its own puzzles in rising tiers, and fills up with prose', () => {
  const curated = [3, 1, 2].flatMap((tier) =>
    ['java', 'md', 'js'].map((end) => puzzle(end, `a.${end}`, tier)),
  );
  const deal = (length) =>
    new Dealer(inLanguage({ curated, snippets: [] }, 'java'), 'seed').match({
      tiers: [1, 2, 3],
      length,
      conflictChance: 0.5,
    });
  expect(deal(3).map(({ id, tier }) => id + tier)).toEqual(['java1', 'java2', 'java3']);
  expect(idsOf(deal(5)).sort()).toEqual(['java', 'java', 'java', 'md', 'md']);
});
