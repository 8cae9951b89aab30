import { expect, it } from 'vitest';
import { wrap } from '../board/wrap.ts';
import { columnsOf } from './columns.ts';
import { printable } from './printable.ts';

it('counts a wide character as two columns, up to a tab stop too', () => {
  expect(columnsOf('a中e\u0301')).toBe(4);
  expect(printable(['中\tx', 'ab\tx'])).toEqual(['中  x', 'ab  x']);
});

it('wraps Chinese between any two characters, but not before a closing mark', () => {
  const rows = (text: string) => wrap(text, 12).map(([from, to]) => text.slice(from, to));
  expect(rows('let a = 一二三四')).toEqual(['let a = 一二', '三四']);
  expect(rows('一二三四五六，七')).toEqual(['一二三四五', '六，七']);
});
