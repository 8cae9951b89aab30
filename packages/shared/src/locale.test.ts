import { expect, it } from 'vitest';
import { bestLocale } from './locale.ts';

it.each([
  [['es-MX', 'en'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['de', 'zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-TW'], 'en'],
  [['not a tag', 'es'], 'es'],
  [['pt-PT'], 'pt-PT'],
  [[], 'en'],
])('serves %j with %s', (wanted, tag) => {
  expect(bestLocale(wanted, ['en', 'es', 'pt-BR', 'pt-PT', 'zh-Hans'])).toBe(tag);
});
