import type { Language } from './language.ts';
import { type Structure, textAt, unquoted } from './structure.ts';

export const yaml: Language = {
  name: 'yaml',
  extensions: ['yaml', 'yml'],
  kind: 'data',
  ignoredSpace: [],
  grammar: 'YAML',
  parser: 'yaml',
  data: 'yaml',
};

export const yamlStructure: Structure = {
  entryName: (node) => (node.type === 'block_mapping_pair' ? unquoted(textAt(node, 'key')) : undefined),
  keys: 'block_mapping_pair.key flow_pair.key',
  indentsBlocks: true,
};
