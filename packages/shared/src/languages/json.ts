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

/** In the `exports` of a package, the first of these that applies wins. */
const CONDITION = /^"(?:default|import|require|node|browser|types)"[^/]*"\.\//;

export const jsonStructure: Structure = {
  entryName: (node) =>
    node.type === 'pair' && !CONDITION.test(node.text) ? unquoted(textAt(node, 'key')) : undefined,
  commaLists: ['object'],
  keys: 'pair.key',
};
