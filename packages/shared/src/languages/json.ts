import type { Language } from './language.ts';

export const jsonNaming = {
  keys: 'pair.key',
};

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
