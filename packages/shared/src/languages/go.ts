import type { Language } from './language.ts';

export const go: Language = {
  name: 'go',
  extensions: ['go'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Go',
  parser: 'go',
};
