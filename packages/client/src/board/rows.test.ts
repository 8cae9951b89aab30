import { expect, it } from 'vitest';
import { wordMarks } from '../code/word-marks.ts';
import { lanesOf, visibleLanes } from './lanes.ts';
import { layOut } from './rows.ts';
import { wrap } from './wrap.ts';

const rowsOf = (text, columns) => wrap(text, columns).map(([from, to]) => text.slice(from, to));

it('wraps at a space, within the columns, and loses nothing', () => {
  expect(rowsOf('return first + second + third;', 16)).toEqual(['return first + ', 'second + ', 'third;']);
  expect(rowsOf('x'.repeat(25), 12).map((row) => row.length)).toEqual([12, 10, 3]);
});

it('counts a wide character as two columns, and never splits an emoji', () => {
  expect(rowsOf('漢字漢字漢字漢字', 12)).toEqual(['漢字漢字漢字', '漢字']);
  expect(rowsOf('abcdefghijk👩‍💻', 12)).toEqual(['abcdefghijk', '👩‍💻']);
});

it('marks only the words that differ from the base', () => {
  expect(wordMarks(['return sum + 4;'], ['return sum + größe;'])).toEqual([[[13, 18]]]);
});

it('gives a block the same rows in every panel, and each file its own line numbers', () => {
  const same = { local: ['end'], result: ['end'], remote: ['end'], base: ['end'], chunk: null };
  const [chunk, after] = layOut(
    [{ base: [], local: ['a', 'b'], result: [], remote: ['c'], chunk: { index: 0 } }, same],
    ['local', 'result', 'remote'],
    40,
  );
  expect([chunk.height, after.top]).toEqual([2, 2]);
  expect([...after.cells.values()].map(([cell]) => cell.number)).toEqual([3, 1, 2]);
});

it("keeps the player's lane on a track too small for all", () => {
  const seats = Object.fromEntries(
    [50, 40, 30, 20].map((score, index) => [`p${index}`, { score, landed: 0, racing: true }]),
  );
  expect(visibleLanes(lanesOf(seats, 'p3'), 2).map(({ place }) => place)).toEqual([1, 4]);
});
