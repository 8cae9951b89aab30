import { expect, it } from 'vitest';
import { indentationError } from './python-indentation.ts';

it.each([
  ['x = 1\n    y = 2', 2],
  ['def f():\n    a = 1\n  b = 2', 3],
  ['if a:\n    b\n\tc', 3],
  ["'''a\n\n  b'''\n x", 4],
])('%j is wrong at line %i', (text, line) =>
  expect(indentationError(text.split('\n'))).toContain(`line ${line} `),
);

it.each([
  'if a:  # why (not\n    b\n\n      # note\nelse: c',
  'f(a,\n      b)\nx = {\n  "(": 1,\n}',
  "x = 1 + \\\n    2\ny = '''a:\n   it's # b\n'''\nz = '\\''",
])('%j is right', (text) => expect(indentationError(text.split('\n'))).toBeUndefined());
