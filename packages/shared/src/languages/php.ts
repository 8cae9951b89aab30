import type { Language } from './language.ts';

export const php: Language = {
  name: 'php',
  extensions: ['php'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  parser: 'php',
};
