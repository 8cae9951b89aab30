import { expect, it } from 'vitest';
import { toLines } from '../merge/lines.ts';
import { compareWithRecorded } from './recorded.ts';
import { sameButForWhitespace } from './whitespace.ts';

const same = (path, a, b) => sameButForWhitespace(path, toLines(a), toLines(b));

it.each([
  ['a.js', 'if (a) {\n  f(a, b+1);\n}', '\tif(a){  \r\n\r\nf( a,b + 1 ) ;\n}'],
  ['a.py', 'def f(a,b):\n    return a+b', 'def f(a, b):  \n\n    return a + b'],
  ['a.yml', 'a:\n  b: 1', 'a:\n\n  b:   1 '],
  ['a.css', 'a {\n  color: red;', 'a  {\ncolor: red;'],
  ['a.js', "// it's so  ", "// it's so"],
])('in %s, %j is %j', (path, a, b) => expect(same(path, a, b)).toBe(true));

it.each([
  ['a.py', 'if a:\n    b()\n    c()', 'if a:\n    b()\nc()'],
  ['a.yaml', 'a:\n  b: 1', 'a:\nb: 1'],
  ['a.yaml', 'a: b', 'a:b'],
  ['Makefile', 'all:\n\tcc', 'all:\n    cc'],
  ['a.unknown', ' a', 'a'],
  ['a.sh', 'a=1', 'a = 1'],
  ['a.css', 'a .b {}', 'a.b {}'],
  ['a.js', 'f("a b")', 'f("a  b")'],
  ['a.js', String.raw`f("\", ")`, String.raw`f("\",")`],
  ['a.toml', 'a = "b c"', 'a = "b  c"'],
  ['a.js', 'return a', 'returna'],
  ['a.js', 'a - -b', 'a --b'],
  ['a.js', 'return\na', 'return a'],
])('in %s, %j is not %j', (path, a, b) => expect(same(path, a, b)).toBe(false));

it('a verdict says when only the indentation is wrong', () => {
  const actual = (line) => compareWithRecorded('a.py', [line], ['    pass']).checks[0].failure?.actual;
  expect(actual('    pass')).toBeUndefined();
  expect(actual('pass')).toContain('indented differently');
  expect(actual('    fail')).toBe('something else');
});
