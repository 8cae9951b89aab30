import type { Language } from './language.ts';

export const css: Language = {
  name: 'css',
  extensions: ['css'],
  kind: 'code',
  ignoredSpace: ['indentation'],
  grammar: 'CSS',
  parser: 'css',
};
