import { toLines } from '@mergerace/shared/merge/lines';
import { merge } from '@mergerace/shared/merge/merge';
import { suggest as suggestWith } from '@mergerace/shared/resolver/suggest';
import { parserFor } from '@mergerace/syntax/parser';
import { describe, expect, test } from 'vitest';

const parsers = {};
for (const path of ['a.js', 'a.json', 'a.yml']) parsers[path] = await parserFor(path);
const suggest = (file, index, depths?) => suggestWith({ ...file, parse: parsers[file.path] }, index, depths);

const context = (text) => {
  const lines = toLines(text);
  return { kind: 'context', base: lines, local: lines, remote: lines, merged: lines };
};

function ask({ path = 'a.js', above = '', below = '', base = '', local, remote }, depths?) {
  const chunk = { kind: 'chunk', base: toLines(base), local: toLines(local), remote: toLines(remote) };
  const suggestion = suggest({ path, regions: [context(above), chunk, context(below)] }, 0, depths);
  return { ...suggestion, text: suggestion.lines.join('\n') };
}

describe.each([
  ['identical', 'takes a change that both made', { base: 'a', local: 'b', remote: 'b' }, 'b'],
  ['one-side-unchanged', 'takes an addition that faces nothing', { local: '', remote: 'b' }, 'b'],
  [
    'whitespace-only',
    'lets an edit win over spacing',
    { base: 'f(a,b)', local: 'f(a, b)', remote: 'g(a)' },
    'g(a)',
  ],
  [
    'whitespace-only',
    'keeps a new indentation',
    { base: '  f()', local: '    f()', remote: '  g()' },
    '    g()',
  ],
  ['keep-deletion', 'deletes an edited line', { base: 'run(a)', local: 'run(a, b)', remote: '' }, ''],
  ['contains-other', 'takes the fuller side', { local: 'a()', remote: 'a()\nb()' }, 'a()\nb()'],
  [
    'contains-words',
    'takes the fuller edit',
    { base: 'test watch', local: 'test run', remote: 'test run all' },
    'test run all',
  ],
  [
    'line-merge',
    'joins edits of neighbouring lines',
    { base: 'f(a)\ng(b)', local: 'f(x)\ng(b)', remote: 'f(a)\ng(y)' },
    'f(x)\ng(y)',
  ],
  [
    'line-merge',
    'keeps a line added beside a deleted one',
    { base: 'f(a)', local: '', remote: 'f(a)\ng(b)' },
    'g(b)',
  ],
  [
    'line-merge',
    'indents a new line with its neighbour',
    { base: 'f(a)', local: '  f(a, b)', remote: 'f(a)\ng(c)' },
    '  f(a, b)\n  g(c)',
  ],
  [
    'word-merge',
    'joins edits of one line',
    { base: 'f(a, b)', local: 'f(x, b)', remote: 'f(a, y)' },
    'f(x, y)',
  ],
  [
    'word-merge',
    'counts a space in a string as an edit',
    { base: 'f("a b", c)', local: 'f("a  b", c)', remote: 'f("a b", d)' },
    'f("a  b", d)',
  ],
  [
    'format-only',
    'lets an edit win over quotes',
    { base: 'a = "x"', local: "a = 'x'", remote: 'a = `x$y`' },
    'a = `x$y`',
  ],
  [
    'comment-only',
    'lets code win over a comment',
    { base: 'f() // a', local: 'f() // b', remote: 'f(1)' },
    'f(1)',
  ],
  [
    'comment-only',
    'keeps code that replaces a deleted comment',
    { base: '// TODO', local: '', remote: 'f()' },
    'f()',
  ],
  [
    'higher-version',
    'compares numbers, not digits',
    { base: 'v = 1.8.0', local: 'v = 1.9.1', remote: 'v = 1.10.0' },
    'v = 1.10.0',
  ],
  [
    'higher-version',
    'puts a release after its preview',
    { base: 'v1.0', local: 'v2.0-rc1', remote: 'v2.0' },
    'v2.0',
  ],
  [
    'higher-version',
    'keeps another edit of the line',
    { base: 'a = "1.0"', local: 'a = "1.2"', remote: 'a = "^1.1"' },
    'a = "^1.2"',
  ],
  [
    'further-number',
    'takes a decimal for no version',
    { base: 'n = 0.5', local: 'n = 0.4', remote: 'n = 0.25' },
    'n = 0.25',
  ],
  [
    'further-number',
    'takes the longer step',
    { base: 'n = 30', local: 'n = 21', remote: 'n = 14' },
    'n = 14',
  ],
  [
    'list-union',
    'joins the names of an import',
    {
      base: "import { b, x } from 'm';",
      local: "import { b, c } from 'm';",
      remote: "import { a, b, x } from 'm';",
    },
    "import { a, b, c } from 'm';",
  ],
  [
    'keyed-entries',
    'sorts JSON keys and mends their commas',
    {
      path: 'a.json',
      above: '{',
      base: '"a": 1',
      local: '"a": 1,\n"c": 3',
      remote: '"a": 1,\n"b": 2',
      below: '}',
    },
    '"a": 1,\n"b": 2,\n"c": 3',
  ],
  [
    'keyed-entries',
    'follows an entry that moved',
    { path: 'a.yml', base: 'b: 1\na: 1', local: 'a: 1\nb: 1', remote: 'b: 2\na: 1' },
    'a: 1\nb: 2',
  ],
  [
    'changelog-union',
    'puts the newest release first',
    { path: 'CHANGES.md', local: '# 1.1\n- a', remote: '# 2.0\n- b' },
    '# 2.0\n- b\n# 1.1\n- a',
  ],
  [
    'changelog-union',
    'keeps an entry out of a release that it missed',
    { path: 'NEWS', local: '1.1\n---\n- a', remote: '- b' },
    '- b\n1.1\n---\n- a',
  ],
  [
    'same-addition',
    'declares a name once',
    { local: 'let n;', remote: 'let n = start(a);' },
    'let n = start(a);',
  ],
  [
    'sorted-additions',
    'keeps a list sorted',
    { above: 'ant', local: 'cat', remote: 'bee', below: 'dog\neel' },
    'bee\ncat',
  ],
  [
    'dependency-order',
    'declares before use',
    { local: 'f(n);', remote: 'const n = 1;' },
    'const n = 1;\nf(n);',
  ],
  [
    'dependency-order',
    'guards before use',
    { local: 's = s.trim();', remote: 'if (!s) return;' },
    'if (!s) return;\ns = s.trim();',
  ],
  [
    'dependency-order',
    'rounds last',
    { local: 'n = Math.round(n);', remote: 'n *= rate;' },
    'n *= rate;\nn = Math.round(n);',
  ],
  [
    'larger-change',
    'guesses the side that changed more',
    { base: 'a', local: 'b', remote: 'c d e f' },
    'c d e f',
  ],
])('%s', (strategy, behaviour, conflict, text) => {
  test(behaviour, () => expect(ask(conflict)).toMatchObject({ strategy, text }));

  test(`${behaviour}, with the sides swapped`, () =>
    expect(ask({ ...conflict, local: conflict.remote, remote: conflict.local }).text).toBe(text));
});

test('independent additions both stay, local first', () => {
  expect(ask({ local: 'b();', remote: 'a();' })).toMatchObject({
    strategy: 'independent-additions',
    text: 'b();\na();',
  });
});

test('a section that both sides opened stands once', () => {
  expect(ask({ path: 'a.yml', local: 'ports:\n  - 80', remote: 'ports:\n  - 443' }).text).toBe(
    'ports:\n  - 80\n  - 443',
  );
});

test('a line added inside a deleted block goes with the block', () => {
  expect(ask({ base: 'if (a) {\n  f();\n}', local: '', remote: 'if (a) {\n  f();\n  g();\n}' }).text).toBe(
    '',
  );
});

test('a word is not carried into what the other side wrote anew', () => {
  const [base, remote] = ['see the old page here', 'see our guide, which tells it all'];
  expect(ask({ path: 'a.md', base, local: `now ${base}`, remote }).text).toBe(remote);
});

test('of two like additions, that of the side that changed more of the file stays', () => {
  const regions = merge({ base: ['', 'b'], local: ['let n = 1;', '', 'b'], remote: ['let n = 2;', '', 'c'] });
  expect(suggest({ path: 'a.js', regions }, 0)).toMatchObject({
    strategy: 'same-addition',
    lines: ['let n = 2;'],
  });
});

test('arguments are not joined as if they were a set', () => {
  expect(ask({ base: 'f(a)', local: 'f(b)', remote: 'f(c)' }).strategy).toBe('larger-change');
});

test('a line that the other side has elsewhere is not added twice', () => {
  const regions = merge({ base: ['a', 'b'], local: ['x', 'a', 'b', 'y'], remote: ['y', 'a', 'b'] });
  expect(suggest({ path: 'a.js', regions }, 0)).toMatchObject({ strategy: 'held-elsewhere', lines: ['x'] });
});

test('a deletion gives way to a new use of what it deletes', () => {
  const regions = merge({
    base: ['const k = 1;', 'f();'],
    local: ['f();'],
    remote: ['const k = 2;', 'f();', 'g(k);'],
  });
  expect(suggest({ path: 'a.js', regions }, 0)).toMatchObject({
    strategy: 'name-in-use',
    lines: ['const k = 2;'],
  });
});

test('a rename inside one function reaches the lines that the other side added there', () => {
  const conflict = { above: 'let host;', base: 'f(host)\ng(host)', local: 'f(val)\ng(val)' };
  expect(ask({ ...conflict, remote: 'f(host)\ng(host)\nh(host)' }).text).toBe('f(val)\ng(val)\nh(val)');
});

test('of two pins with a version beside them, the later one stays whole', () => {
  const conflict = { path: 'ci.yml', base: '- uses: a@111', local: '- uses: a@bbb # v4.1.1' };
  expect(ask({ ...conflict, remote: '- uses: a@ccc # v4.1.2' }).text).toBe('- uses: a@ccc # v4.1.2');
});

test('in a clash of equal size, the side that changed more of the file stays', () => {
  const regions = merge({ base: ['a', '', 'b'], local: ['x', '', 'b'], remote: ['y', '', 'c'] });
  expect(suggest({ path: 'a.js', regions }, 0)).toMatchObject({ strategy: 'larger-change', lines: ['y'] });
});

describe('a rename that meets a new use of the old name', () => {
  const regions = merge({
    base: ['let sum = 0;', '', 'show(sum);'],
    local: ['let total = 0;', '', 'show(total);'],
    remote: ['let sum = 0;', '', "show(sum, a.sum, 'sum', sum / 2);"],
  });

  test('reaches variables, but no property or string', () => {
    expect(suggest({ path: 'a.js', regions }, 0).lines).toEqual(["show(total, a.sum, 'sum', total / 2);"]);
  });

  test.each([[['sides']], [['sides', 'words']]])('is missed by the depths %j', (depths) => {
    expect(suggest({ path: 'a.js', regions }, 0, depths).lines.join()).not.toContain('total / 2');
  });
});

test('a merge of words never makes a marker', () => {
  expect(ask({ base: 'a ======= b', local: '======= b', remote: 'a =======' }).text).toBe('======= b');
});

test('a chunk that does not exist is an error', () => {
  expect(() => suggest({ path: 'a.js', regions: [] }, 0)).toThrow(RangeError);
});
