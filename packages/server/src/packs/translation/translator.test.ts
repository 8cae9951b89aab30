import { expect, it } from 'vitest';
import { Translator } from './translator.ts';

const translator = new Translator(
  { Race: 'Carrera', 'add a fee': 'añadir una tasa', Unwritten: '' },
  {
    local: 'el lado local',
    'Only {side} changed `{name}`.': 'Solo {side} cambió `{name}`.',
    'But they differ.': 'Pero difieren.',
    'rename {from} to {to}': 'renombrar {from} a {to}',
    '{name} is {value}': '{name} es {value}',
  },
);

it.each([
  ['Race', 'Carrera'],
  ['Only local changed `local`. But they differ.', 'Solo el lado local cambió `local`. Pero difieren.'],
  ['Rename $& to b; add a fee', 'Renombrar $& a b; añadir una tasa'],
  ['LIMIT is 5', 'LIMIT es 5'],
])('translates %j', (english, translation) => {
  expect(translator.text(english)).toBe(translation);
});

it.each([
  'Unwritten',
  'constructor',
  'Nothing is lost',
  'Rename a to b; add a tax',
  'But they differ. Or not.',
])('leaves %j whole', (english) => {
  expect(translator.text(english)).toBe(english);
});

it('translates prose, and never code, ids or what a person typed', () => {
  const message = (prose: string) => ({
    id: 'Race',
    title: prose,
    learners: [{ name: 'Race', nickname: 'Race' }],
    rounds: [{ puzzles: ['Race'] }, { state: 'over', puzzles: [prose] }],
    lines: ['Race'],
    checks: [{ name: prose, expect: { title: 'Race' } }],
    hint: [
      { code: 'authored', values: { text: prose } },
      { code: 'added-quoted', values: { text: 'Race' } },
    ],
  });
  expect(translator.all(message('Race'))).toEqual(message('Carrera'));
});
