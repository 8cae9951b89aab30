import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLiteral, writeLiteral } from './literal.ts';

it.each([
  ['-1.5e2', -150],
  ["'Guest: Zoë'", 'Guest: Zoë'],
  [String.raw`'it\'s\n\x41\u00e9\d'`, "it's\nAé\\d"],
  ['"None"', 'None'],
  ['[None, True, false,]', [null, true, false]],
  ['(1, 2)', [1, 2]],
  ['(1,)', [1]],
  ['(1)', 1],
  ["{'a', 'b'}", ['a', 'b']],
  ["{1: 'a', b: {}, 'c d': []}", { 1: 'a', b: {}, 'c d': [] }],
])('reads %s', (text, value) => {
  expect(readLiteral(text)).toEqual(value);
});

it.each([
  '',
  'Ada',
  'Guest: Ada',
  '"open',
  '"',
  '[1 2]',
  '[1,',
  '1, 2',
  '1 + 1',
  '{a: 1, b}',
  '['.repeat(9999),
])('takes text %# for no literal', (text) => {
  expect(readLiteral(text)).toBeUndefined();
});

it('reads back what it writes', () => {
  const readsBack = fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.boolean(), (value, inPython) => {
    expect(JSON.stringify(readLiteral(writeLiteral(value, inPython)))).toBe(JSON.stringify(value));
  });
  fc.assert(readsBack, { seed: 1 });
});
