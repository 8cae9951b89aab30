import type { Language } from './language.ts';
import { type Structure, textAt, unquoted } from './structure.ts';

export const json: Language = {
  name: 'json',
  extensions: ['json'],
  kind: 'data',
  ignoredSpace: ['indentation', 'punctuation'],
  grammar: 'JSON',
  parser: 'json',
  data: 'json',
  // Strict JSON has no comments.
  dialects: [{ extensions: ['jsonc'], grammar: undefined, parser: undefined, data: undefined }],
};

export const jsonStructure: Structure = {
  entryName: (node) => (node.type === 'pair' ? unquoted(textAt(node, 'key')) : undefined),
  commaLists: ['object'],
  keys: 'pair.key',
};
