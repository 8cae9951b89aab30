import { expect, it } from 'vitest';
import { footprintOf } from './footprint.ts';

const BASE = "def greet(name):\n    name = name.strip()\n    word = 'Hi'\n    return word + name\n";

it.each([
  ['no change', BASE, 0],
  ['a changed line', BASE.replace('Hi', 'Hello'), 1],
  ['a few new lines', BASE.replace('    return', '    if not name:\n        return word\n$&'), 1],
  ['a flood of new lines', BASE + '# noise\n'.repeat(40), 8],
  ['one endless line', `${BASE}# ${'x'.repeat(1990)}\n`, 5],
  ['two lines moved into a new block', BASE.replace(/( {4}name.*\n)(.*\n)/, '    if name:\n    $1    $2'), 2],
  ['other quotes', BASE.replaceAll("'", '"'), 3],
  ['other indentation', BASE.replaceAll('    ', '\t'), 9],
])('the footprint of %s', (_, change, footprint) => {
  expect(footprintOf(BASE, change)).toBe(footprint);
});
