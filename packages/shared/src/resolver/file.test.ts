import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toLines, toText } from '../merge/lines.ts';
import { findMarker } from '../merge/markers.ts';
import { assemble, chunksOf, merge } from '../merge/merge.ts';
import { fileConfidence, suggestFile } from './file.ts';
import { suggest } from './suggest.ts';

function resolve(base, local, remote, path = 'a.txt') {
  const { regions, suggestions, write } = suggestFile({ path, base, local, remote });
  return write(assemble(regions, (_, index) => suggestions[index].lines));
}

test.each([
  ['CRLF stays', 'a\r\nb\r\n', 'x\r\nb\r\n', 'a\r\nb\r\ny\r\n', 'x\r\nb\r\ny\r\n'],
  [
    'a change of line ends reaches the lines of the other side',
    'a\nb\n',
    'a\r\nb\r\n',
    'a\nb\ny\n',
    'a\r\nb\r\ny\r\n',
  ],
  ['mixed line ends stay', 'a\r\nb\nc\nd\n', 'a\r\nb\nc\nx\n', 'a\r\ny\nc\nd\n', 'a\r\ny\nc\nx\n'],
  ['a byte-order mark stays', '\uFEFFa\n', '\uFEFFx\n', '\uFEFFa\n', '\uFEFFx\n'],
  ['a byte-order mark that a side removed goes', '\uFEFFa\n', '\uFEFFx\n', 'a\n', 'x\n'],
  ['a missing last newline stays missing', 'a\nb', 'x\nb', 'a\nb', 'x\nb'],
  ['a last newline that a side added stays', 'a\nb', 'x\nb', 'a\nb\n', 'x\nb\n'],
  ['an emptied file is empty', 'a\n', '', 'a\n', ''],
])('%s', (_, base, local, remote, merged) => {
  expect(resolve(base, local, remote)).toBe(merged);
  expect(resolve(base, remote, local)).toBe(merged);
});

test('a file is as doubtful as its most doubtful chunk', () => {
  expect(fileConfidence([{ confidence: 0.9 }, { confidence: 0.4 }])).toBe(0.4);
  expect(fileConfidence([])).toBe(1);
});

describe('on random files', () => {
  const line = fc.constantFrom(
    ...[
      '',
      '{',
      '}',
      'const a = 1;',
      'const b = 1;',
      'f(a, b);',
      '  f(a, c);',
      'if (!a) return;',
      '// a note',
    ],
    ...['"a": "1.0",', '"a": "1.1"', '"b": 2,', 'list:', "import { a } from 'm';", "import { b } from 'm';"],
    ...['# 1.0', '# 2.0', '- entry', 'Title', '=======', '======', 'a ======= b', 'a =======', '======= b'],
  );
  const lines = fc.array(line, { maxLength: 8 });
  const edit = fc.tuple(fc.nat(8), fc.nat(2), fc.array(line, { maxLength: 2 }));
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  const apply = (base, changes) =>
    changes.reduce((text, [at, count, added]) => text.toSpliced(at, count, ...added), base);
  const files = fc
    .tuple(fc.constantFrom('a.js', 'a.json', 'a.md', 'CHANGES.md'), lines, edits, edits)
    .map(([path, base, local, remote]) => ({
      path,
      base: toText(base),
      local: toText(apply(base, local)),
      remote: toText(apply(base, remote)),
    }));
  const always = (law) =>
    fc.assert(
      fc.property(files, (file) => law(file, suggestFile(file))),
      { seed: 1, numRuns: 500 },
    );

  test('the context is never changed', async () => {
    await always(({ base, local, remote }, { regions, suggestions, write }) => {
      const untouched = merge({ base: toLines(base), local: toLines(local), remote: toLines(remote) });
      expect(regions).toEqual(untouched);
      const merged = assemble(untouched, (_, index) => suggestions[index].lines);
      expect(write(merged)).toBe(toText(merged));
    });
  });

  test('a resolved file has no marker, but for an underline that a side wrote', async () => {
    await always(({ path, base, local, remote }) => {
      const sides = { base: toLines(base), local: toLines(local), remote: toLines(remote) };
      expect(findMarker(toLines(resolve(base, local, remote, path)), sides)).toBe(-1);
    });
  });

  test('a suggestion has no marker that its chunk lacked', async () => {
    await always((_, { regions, suggestions }) => {
      for (const [index, chunk] of chunksOf(regions).entries()) {
        expect(findMarker(suggestions[index].lines, chunk)).toBe(-1);
      }
    });
  });

  test('a chunk gets the same answer alone as with its file, and a reason of one line', async () => {
    await always(({ path }, { regions, suggestions }) => {
      for (const [index, suggestion] of suggestions.entries()) {
        expect(suggest({ path, regions }, index)).toEqual(suggestion);
        expect(suggestion.reason).toMatch(/^[A-Z].*\.$/);
      }
    });
  });

  test('a file that only one side changed comes out byte for byte, whatever its line ends', async () => {
    const ended = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c', ''), fc.constantFrom('\n', '\r\n')), {
      maxLength: 6,
    });
    const text = ended.map((rows) => rows.flat().join(''));
    await fc.assert(
      fc.property(text, text, (base, local) => resolve(base, local, base) === local),
      { seed: 1, numRuns: 500 },
    );
  });
});
