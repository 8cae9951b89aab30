import type { Language } from './language.ts';

export const toml: Language = {
  name: 'toml',
  extensions: ['toml'],
  kind: 'data',
  ignoredSpace: ['indentation'],
  grammar: 'TOML',
  parser: 'toml',
  data: 'toml',
  checkedSince: 2,
};
