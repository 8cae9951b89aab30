import { merge } from '@mergerace/shared/merge/merge';
import { expect, it } from 'vitest';
import { alignWithChunks } from './align.ts';

// Each character is a line.
const resolutions = (base, local, remote, committed) =>
  alignWithChunks(merge({ base: [...base], local: [...local], remote: [...remote] }), [...committed], 6)?.map(
    (lines) => lines.join(''),
  );
const inOneChunk = (committed) => resolutions('abcdefBghijkl', 'abcdefLghijkl', 'abcdefRghijkl', committed);

it.each([
  ['a pick', 'abcdefRLghijkl', ['RL']],
  ['nothing', 'abcdefghijkl', ['']],
  ['lines that repeat the context', 'abcdefgLfghijkl', ['gLf']],
])('finds %s', (_, committed, expected) => expect(inOneChunk(committed)).toEqual(expected));

it.each([
  ['the context was edited', 'abcdXfLghijkl'],
  ["a side's lines were moved away", 'abcdefLghijklR'],
  ['the resolution is too long', 'abcdef1234567ghijkl'],
])('gives up when %s', (_, committed) => expect(inOneChunk(committed)).toBeUndefined());

it('places a short context where picks explain the chunks, and gives up when nothing does', () => {
  expect(resolutions('B_C', 'L_M', 'R_S', 'L_M_X')).toEqual(['L', 'M_X']);
  expect(resolutions('B_C', 'L_M', 'R_S', 'X_Y_Z')).toBeUndefined();
});
