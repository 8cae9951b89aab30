import type { Language } from './language.ts';

export const tomlNaming = {
  keys: 'pair.first table.first',
};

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
