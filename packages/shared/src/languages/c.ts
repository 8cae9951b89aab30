import type { Language } from './language.ts';

export const c: Language = {
  name: 'c',
  extensions: ['c', 'h'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'c',
};
