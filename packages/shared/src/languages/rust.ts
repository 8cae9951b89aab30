import type { Language } from './language.ts';

export const rust: Language = {
  name: 'rust',
  extensions: ['rs'],
  kind: 'code',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'Rust',
  parser: 'rust',
};
