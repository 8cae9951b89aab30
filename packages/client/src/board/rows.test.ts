import { merge } from '@mergerace/shared/merge/merge';
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { printable } from '../code/printable.ts';
import { parserFor } from '../code/syntax.ts';
import { wordMarks } from '../code/word-marks.ts';
import { blocksOf, fold } from './blocks.ts';
import { Highlighter } from './highlighter.ts';
import { lanesOf, visibleLanes } from './lanes.ts';
import { layOut } from './rows.ts';
import { wrap } from './wrap.ts';

const viewOf = (versions) => ({
  puzzle: { kind: 'conflict', regions: merge(versions) },
  chunks: [],
  stage: 'resolve',
});
const rowsOf = (text, columns) => wrap(text, columns).map(([from, to]) => text.slice(from, to));

it('wraps at a space, within the columns, and loses nothing', () => {
  expect(rowsOf('return first + second + third;', 16)).toEqual(['return first + ', 'second + ', 'third;']);
  expect(rowsOf('x'.repeat(25), 12).map((row) => row.length)).toEqual([12, 10, 3]);
});

it('counts a wide character as two columns, and never splits an emoji', () => {
  expect(rowsOf('漢字漢字漢字漢字', 12)).toEqual(['漢字漢字漢字', '漢字']);
  expect(rowsOf('abcdefghijk👩‍💻', 12)).toEqual(['abcdefghijk', '👩‍💻']);
  for (const last of ['🇳🇴', '👍🏽', 'e\u0301'])
    expect(rowsOf(`abcdefghijkl${last}${last}`, 13).join('|').split(last)).toHaveLength(3);
});

it('marks only the words that differ from the base', () => {
  expect(wordMarks(['return sum + 4;'], ['return sum + größe;'])).toEqual([[[13, 18]]]);
  expect(wordMarks(['5km'], ['5km '])).toEqual([[[3, 4]]]);
});

it('shows tabs at their stops, and no character that is invisible or reorders the line', () => {
  expect(printable(['\tab\tc', '\uFEFFend\r', 'a\fb\u202Ec'])).toEqual(['    ab  c', 'end', 'a␌b\uFFFDc']);
});

it('gives a block the same rows in every panel, and each file its own line numbers', () => {
  const blocks = blocksOf(viewOf({ base: ['end'], local: ['a', 'b', 'end'], remote: ['c', 'end'] }), false);
  const [chunk, after] = layOut(blocks, ['local', 'result', 'remote'], 40);
  expect([chunk.height, after.top]).toEqual([2, 2]);
  const highlighter = new Highlighter(blocks, undefined, () => {});
  expect(
    [...after.rows].map(([panel, [row]]) => highlighter.style(after.block, panel, row, 'still').number),
  ).toEqual([3, 1, 2]);
});

it('folds distant context alone, and loses no line', async () => {
  const edits = fc.array(fc.tuple(fc.nat(299), fc.subarray(['local', 'remote'])), { maxLength: 12 });
  await fc.assert(
    fc.property(edits, (list) => {
      const base = Array.from({ length: 300 }, (_, line) => `line ${line}`);
      const versions = { base, local: [...base], remote: [...base] };
      for (const [line, sides] of [[150, ['local', 'remote']], ...list])
        for (const side of sides) versions[side][line] = `${side} ${line}`;

      const blocks = fold(blocksOf(viewOf(versions), false), new Set());
      for (const [version, lines] of Object.entries(versions))
        expect(blocks.flatMap((block) => block.hidden ?? block).flatMap((block) => block[version])).toEqual(
          lines,
        );
      const shown = blocks.flatMap(({ base }) => base);
      expect(shown).toEqual(expect.arrayContaining(base.slice(138, 163)));
      expect(shown.length).toBeLessThan(50 * blocks.filter(({ chunk }) => chunk).length);
    }),
    { seed: 1 },
  );
});

it('colours a line of a long file by the comment that began far above it', async () => {
  const base = ['/*', ...Array.from({ length: 300 }, (_, line) => `let x${line}`), '*/'];
  const blocks = blocksOf(
    viewOf({ base, local: base.with(250, 'let a'), remote: base.with(250, 'let b') }),
    false,
  );
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  const { promise: parsed, resolve } = Promise.withResolvers();
  const highlighter = new Highlighter(blocks, parserFor('long.js'), resolve);
  await parsed;
  const { block, rows } = layOut(blocks, ['remote'], 40).find((band) => band.block.chunk);
  expect(highlighter.style(block, 'remote', rows.get('remote')[0], 'still').spans).toEqual([
    { text: 'let b', token: 'comment' },
  ]);
});

it("keeps the player's lane on a track too small for all", () => {
  const seats = Object.fromEntries(
    [50, 40, 30, 20].map((score, index) => [`p${index}`, { score, landed: 0, racing: true }]),
  );
  expect(visibleLanes(lanesOf(seats, 'p3'), 2).map(({ place }) => place)).toEqual([1, 4]);
});
