import { expect, it } from 'vitest';
import { keyName } from './keys.ts';

it.each([
  ['a plain letter', { key: 'l', code: 'KeyL' }, 'L'],
  ['Ctrl with a pick', { key: 'r', code: 'KeyR', ctrlKey: true }, 'R'],
  ['Shift with both', { key: 'B', code: 'KeyB', ctrlKey: true, shiftKey: true }, 'Shift+B'],
  ['Caps Lock', { key: 'B', code: 'KeyB' }, 'B'],
  ['AZERTY, by the letter', { key: 'a', code: 'KeyQ' }, 'A'],
  ['Cyrillic, by the position', { key: 'д', code: 'KeyL' }, 'L'],
  ["Ctrl with a key that is the browser's", { key: 't', code: 'KeyT', ctrlKey: true }, null],
  ['AltGr', { key: 'l', code: 'KeyL', ctrlKey: true, altKey: true }, null],
  ['Cmd', { key: 'r', code: 'KeyR', metaKey: true }, null],
  ['composition', { key: 'a', code: 'KeyA', isComposing: true }, null],
])('reads %s', (_, press, name) => {
  expect(keyName(press)).toBe(name);
});
