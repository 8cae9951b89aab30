import { expect, test } from 'vitest';
import { assemble, chunksOf, VERSIONS, versionOf } from './merge.ts';
import { fromCellLines, mergeCells, toCellLines } from './notebook.ts';

const code = (id, source, more = {}) => ({
  cell_type: 'code',
  execution_count: 1,
  id,
  metadata: {},
  outputs: [{ name: 'stdout', output_type: 'stream', text: [`ran ${id}\n`] }],
  source: source.split(/(?<=\n)/),
  ...more,
});
const notebook = (cells, more = {}) =>
  `${JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5, ...more }, null, 1)}\n`;
const merged = (texts) => {
  const [base, local, remote] = texts.map(toCellLines);
  return mergeCells({ base, local, remote });
};
const result = (texts, resolve = (chunk) => chunk.local) =>
  JSON.parse(fromCellLines(assemble(merged(texts), resolve), texts));

const [a, b] = [code('a', 'price = 1\ncount = 2'), code('b', 'print(price * count)')];

test('a notebook comes back byte for byte, even with source that looks like a header', () => {
  const text = notebook([
    { cell_type: 'markdown', id: 'm', metadata: {}, source: ['# Größe\n'] },
    code('c', '# %%\n# # %% [raw]\nx'),
  ]);
  const lines = toCellLines(text);
  expect(lines).toEqual(['# %% [markdown]', '# Größe', '', '# %%', '# # %%', '# # # %% [raw]', 'x']);
  expect(fromCellLines(lines, [text])).toBe(text);
});

test.each(['', '[]', '{"cells":[]}', notebook([{}]), notebook([], { nbformat: 3 })])(
  '%j is no notebook',
  (text) => {
    expect(toCellLines(text)).toBeUndefined();
  },
);

test('neighbouring cells merge cleanly, with the outputs and metadata that each side changed', () => {
  const texts = [
    notebook([a, b]),
    notebook([code('a', 'price = 3\ncount = 2', { execution_count: 7 }), b]),
    notebook([{ ...a, metadata: { tags: ['setup'] } }, code('b', 'print(price * count, 0)')], {
      metadata: { title: 'T' },
    }),
  ];
  expect(chunksOf(merged(texts))).toEqual([]);
  expect(result(texts)).toMatchObject({
    metadata: { title: 'T' },
    cells: [{ execution_count: 7, metadata: { tags: ['setup'] } }, { source: ['print(price * count, 0)'] }],
  });
});

test('a chunk is the one cell that both changed, and keeping both gives each an id', () => {
  const texts = [
    notebook([a, b]),
    notebook([code('a', 'price = 3\ncount = 2'), code('b', 'print(price * count, 0)')]),
    notebook([code('a', 'price = 1\ncount = 5'), b]),
  ];
  expect(chunksOf(merged(texts)).map((chunk) => chunk.base)).toEqual([['# %%', 'price = 1', 'count = 2']]);
  const { cells } = result(texts, (chunk) => [...chunk.local, ...chunk.remote]);
  expect(cells.map((cell) => cell.id)).toEqual(['a', 'merged-1', 'b']);
});

test('cells that both sides add at one place conflict', () => {
  const texts = [notebook([a]), notebook([a, b]), notebook([a, code('c', 'other()')])];
  expect(chunksOf(merged(texts))).toMatchObject([{ base: [] }]);
});

test('a typed cell has no outputs, needs no header, and has no id in an older format', () => {
  const typed = ['price = 9', 'count = 2'];
  expect(JSON.parse(fromCellLines(typed, [notebook([a])])).cells).toEqual([
    { ...a, source: ['price = 9\n', 'count = 2'], outputs: [], execution_count: null },
  ]);
  expect(JSON.parse(fromCellLines(typed, [notebook([], { nbformat_minor: 2 })])).cells[0]).not.toHaveProperty(
    'id',
  );
});

test('the regions of any merge hold all three versions', () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const lines = () => Array.from({ length: below(6) }, () => ['# %%', `v${below(4)} = w${below(2)}`]).flat();
  for (let round = 0; round < 500; round++) {
    const versions = { base: lines(), local: lines(), remote: lines() };
    const regions = mergeCells(versions);
    for (const version of VERSIONS) expect(versionOf(regions, version)).toEqual(versions[version]);
  }
});
