import type { Language } from './language.ts';
import { firstNamed, type Structure, unquoted } from './structure.ts';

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

export const tomlStructure: Structure = {
  entryName: (node) =>
    node.type === 'pair' || node.type === 'table' ? unquoted(firstNamed(node)?.text) : undefined,
  keys: 'pair.first table.first',
};
