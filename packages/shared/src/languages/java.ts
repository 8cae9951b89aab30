import type { Language } from './language.ts';

export const java: Language = {
  name: 'java',
  extensions: ['java'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Java',
  parser: 'java',
};
