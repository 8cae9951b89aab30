import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDuels } from '@mergerace/server/packs/duels';
import { inMemory } from '@mergerace/server/packs/folder';
import { proveDuels } from '@mergerace/server/packs/prove-duel';
import { PATHS } from '@mergerace/server/paths';
import { expect, it } from 'vitest';
import { inTemporaryFolder } from '../support/git.ts';
import { mergerace } from '../support/served.ts';

const PIZZA = readFileSync(join(PATHS.puzzles, 'duels/pizza-order.yaml'), 'utf8');

function read(duels, format = 2) {
  const files = { 'pack.yaml': `format: ${format}\nname: Mine\n` };
  for (const [index, text] of duels.entries()) files[`duels/${index}.yaml`] = text;
  return readDuels(inMemory(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));
}

it('pack check proves a pack that holds only a duel, and says how its pairs merge', () => {
  inTemporaryFolder((folder) => {
    mkdirSync(join(folder, 'duels'));
    writeFileSync(join(folder, 'pack.yaml'), 'format: 2\nname: Mine\n');
    writeFileSync(join(folder, 'duels/pizza.yaml'), PIZZA);
    expect(mergerace(['pack', 'check', folder])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^pizza: 9 of 9 pairs conflict .*\n1 of 1 duels proven\n$/),
    });
  });
});

it('the proof names the place of each claim that is untrue', async () => {
  const slips = [
    ['expect: 20', 'expect: 21', /^duels\/0.yaml:4: base: "two large pizzas cost 20" fails/],
    ['total + 3 : total', 'total + 4 : total', /tickets\[1\].changes\[2\]: "one medium pizza .*got 12/],
    [/(merged:.*)total -= 5/s, '$1total -= 4', /rounds\[1\].merged: "three large pizzas cost 25" fails/],
    [
      'return total + delivery',
      'return total + delivery - (sizes.length > 2 ? 5 : 0)',
      /does the other ticket/,
    ],
    ['let total = 0;', 'let total = sizes.length > 2 ? -5 : 0;', /tickets\[2\].checks: the base passes them/],
  ];
  const proofs = await proveDuels(read(slips.map(([from, to]) => PIZZA.replace(from, to))));
  for (const [index, [, , complaint]] of slips.entries())
    expect(proofs[index].problems).toContainEqual(expect.stringMatching(complaint));
});

it.each([
  ['replace: return total;', 'replace: return sum;', "stand 0 times in the round's base"],
  ['replace: return total;', 'replace: "}"', 'stand 2 times'],
  ['feature/party-deal', 'feature', 'cannot hold it beside this duel\'s "feature/delivery"'],
  ['feature/party-deal', 'main', 'cannot hold it'],
  ['shop/order.js', '../order.js', 'plain relative path'],
  ['shop/order.js', 'Order.java', 'JavaScript, TypeScript or Python'],
  ['name: four medium pizzas cost 27', 'name: three large pizzas cost 25', 'another check of this duel'],
  [/const delivery.*\n.*/, 'return total<15 ? total+3 : total;', 'the same as an earlier change'],
  [/ {10}- edits:\n.*\n.*\n.*const delivery.*\n.*\n/, '', 'at least three different right changes'],
])('the reader refuses %s as %s', (from, to, complaint) => {
  expect(() => read([PIZZA.replace(from, to)])).toThrow(complaint);
});

it('a pack of format 1 has no duels, whatever its folders hold', () => {
  expect(read(['not a duel'], 1)).toEqual([]);
});
